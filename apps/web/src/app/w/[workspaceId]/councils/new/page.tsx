import type { Metadata } from 'next';

export const metadata: Metadata = { title: 'New council' };

export { CouncilEditor as default } from '@/councils/council-editor';

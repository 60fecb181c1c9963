import type { Metadata } from 'next';

export const metadata: Metadata = { title: 'Edit council' };

export { CouncilEditor as default } from '@/councils/council-editor';

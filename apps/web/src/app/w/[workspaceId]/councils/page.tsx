import type { Metadata } from 'next';

export const metadata: Metadata = { title: 'Councils' };

export { CouncilList as default } from '@/councils/council-list';

import type { Metadata } from 'next';

export const metadata: Metadata = { title: 'Library' };

export { Library as default } from '@/library/library';

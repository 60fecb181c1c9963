import type { Metadata } from 'next';

export const metadata: Metadata = { title: 'People' };

export { People as default } from '@/settings/people';

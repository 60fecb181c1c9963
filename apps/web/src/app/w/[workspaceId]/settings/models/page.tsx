import type { Metadata } from 'next';

export const metadata: Metadata = { title: 'Models' };

export { Models as default } from '@/settings/models';

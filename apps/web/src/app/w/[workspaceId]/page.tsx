import type { Metadata } from 'next';

export const metadata: Metadata = { title: 'Sessions' };

export { Dashboard as default } from '@/workspace/dashboard';

import type { Metadata } from 'next';

export const metadata: Metadata = { title: 'Analytics' };

export { Analytics as default } from '@/analytics/analytics';

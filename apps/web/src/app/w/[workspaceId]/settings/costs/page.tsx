import type { Metadata } from 'next';

export const metadata: Metadata = { title: 'Costs' };

export { Costs as default } from '@/settings/costs/costs';

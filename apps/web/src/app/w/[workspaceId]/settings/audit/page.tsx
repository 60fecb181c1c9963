import type { Metadata } from 'next';

export const metadata: Metadata = { title: 'Audit' };

export { Audit as default } from '@/settings/audit/audit';

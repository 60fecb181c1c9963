import type { Metadata } from 'next';

export const metadata: Metadata = { title: 'Outgoing webhooks' };

export { Outgoing as default } from '@/settings/outgoing/outgoing';

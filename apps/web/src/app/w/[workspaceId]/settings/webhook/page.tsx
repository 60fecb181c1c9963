import type { Metadata } from 'next';

export const metadata: Metadata = { title: 'Webhook' };

export { Webhook as default } from '@/settings/webhook/webhook';

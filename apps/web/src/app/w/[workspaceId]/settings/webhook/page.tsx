import type { Metadata } from 'next';

export const metadata: Metadata = { title: 'Incoming webhook' };

export { Webhook as default } from '@/settings/webhook/webhook';

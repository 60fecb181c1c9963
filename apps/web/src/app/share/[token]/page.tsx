import type { Metadata } from 'next';

export const metadata: Metadata = { title: 'Shared record' };

export { SharedRecord as default } from '@/share/shared-record';

import type { Metadata } from 'next';

export const metadata: Metadata = { title: 'Rejoin a session' };

export { RejoinSession as default } from '@/accounts/rejoin-session';

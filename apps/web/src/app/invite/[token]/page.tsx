import type { Metadata } from 'next';

export const metadata: Metadata = { title: 'Invitation' };

export { AcceptInvitation as default } from '@/accounts/accept-invitation';

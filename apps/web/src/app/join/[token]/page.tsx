import type { Metadata } from 'next';

export const metadata: Metadata = { title: 'Join a session' };

export { JoinSession as default } from '@/accounts/join-session';

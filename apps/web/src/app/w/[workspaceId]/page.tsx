import type { Metadata } from 'next';

export const metadata: Metadata = { title: 'Sessions' };

export { SessionList as default } from '@/workspace/session-list';

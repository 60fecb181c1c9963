import type { Metadata } from 'next';

export const metadata: Metadata = { title: 'Set up' };

export { SetUp as default } from '@/accounts/set-up';

import type { Metadata } from 'next';

export const metadata: Metadata = { title: 'Sign in' };

export { SignIn as default } from '@/accounts/sign-in';

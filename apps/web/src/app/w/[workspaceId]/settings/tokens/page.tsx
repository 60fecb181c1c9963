import type { Metadata } from 'next';

export const metadata: Metadata = { title: 'API tokens' };

export { Tokens as default } from '@/settings/tokens/tokens';

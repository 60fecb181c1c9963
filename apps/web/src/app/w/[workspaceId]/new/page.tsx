import type { Metadata } from 'next';

export const metadata: Metadata = { title: 'New session' };

export { Framing as default } from '@/framing/framing';

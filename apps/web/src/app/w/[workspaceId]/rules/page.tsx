import type { Metadata } from 'next';

export const metadata: Metadata = { title: 'Rules' };

export { SetList as default } from '@/rules/set-list';

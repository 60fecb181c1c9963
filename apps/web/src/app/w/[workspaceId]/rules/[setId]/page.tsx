import type { Metadata } from 'next';

export const metadata: Metadata = { title: 'Rules' };

export { SetPage as default } from '@/rules/set-page';

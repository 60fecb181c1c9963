import type { Metadata } from 'next';

export const metadata: Metadata = { title: 'Presenter view' };

export { PresenterPage as default } from '@/presenter/presenter-page';

import type { Metadata } from 'next';

export const metadata: Metadata = { title: 'Replay' };

export { ReplayPage as default } from '@/replay/replay-page';

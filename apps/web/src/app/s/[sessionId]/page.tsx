import type { Metadata } from 'next';

export const metadata: Metadata = { title: 'Room' };

export { RoomPage as default } from '@/room/room-page';

'use client';

import { RoomLayout } from './room-layout';
import { RoomProvider } from './room-provider';

export function RoomPage() {
  return (
    <RoomProvider audience="person">
      <RoomLayout />
    </RoomProvider>
  );
}

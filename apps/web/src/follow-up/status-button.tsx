import type { ActionStatus } from '@council/engine/view';
import type { ComponentProps } from 'react';
import { Button } from '@/ui/button';
import { FaultNotice } from '@/ui/fault-notice';
import { useFollowUp } from './use-follow-up';

interface StatusButtonProps extends ComponentProps<typeof Button> {
  action: { sessionId: string; place: number };
  status: ActionStatus;
  onStored: () => void;
}

/** Gives an action a status, from outside its record. */
export function StatusButton({ action, status, onStored, ...button }: StatusButtonProps) {
  const { send, pending, error } = useFollowUp(action.sessionId, onStored);
  return (
    <>
      <Button
        small
        disabled={pending}
        onClick={() => send({ type: 'action.update', action: action.place, status })}
        {...button}
      />
      <FaultNotice error={error} className="w-full" />
    </>
  );
}

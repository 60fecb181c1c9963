import { personName } from '@council/engine/view';
import { IconLink } from '@tabler/icons-react';
import { useMutation, useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { faultOf } from '@/api/faults';
import { useTRPC } from '@/api/trpc';
import { Button } from '@/ui/button';
import { Dialog } from '@/ui/dialog';
import { LinkToShare } from '@/ui/link-to-share';
import { Notice } from '@/ui/notice';
import { useRoom } from '../use-room';
import type { Closable } from './control';

export function Invite() {
  const { state, guestLink } = useRoom();
  const [open, setOpen] = useState(false);
  if (!guestLink || state.ending) return null;
  return (
    <>
      <Button tone="quiet" small onClick={() => setOpen(true)}>
        <IconLink /> <span className="max-sm:sr-only">Invite</span>
      </Button>
      {open && <InviteDialog link={guestLink} onClose={() => setOpen(false)} />}
    </>
  );
}

function InviteDialog({ link, onClose }: Closable & { link: string }) {
  const { state, moderating } = useRoom();
  const trpc = useTRPC();
  const session = { sessionId: state.id };
  // Asked afresh, since the moderator may have replaced the link since the room was opened.
  const access = useQuery(trpc.sessions.access.queryOptions(session));
  const replace = useMutation(
    trpc.guests.replaceLink.mutationOptions({ onSuccess: () => access.refetch() }),
  );

  const admitter = moderating ? 'you' : personName(state, state.moderatorId);
  const entry =
    state.phase === 'lobby'
      ? 'With this link and a name, anyone can take a seat or observe.'
      : state.moderatorId
        ? `The meeting has started, so a newcomer waits at the door for ${admitter} to let them in.`
        : 'With this link and a name, anyone can follow the session.';

  return (
    <Dialog title="Invite people" description={`${entry} They need no account.`} onClose={onClose}>
      <LinkToShare label="Guest link" link={link} />
      {moderating && (
        <div className="mt-4 flex items-center justify-between gap-3 border-t pt-4">
          <output className="text-xs text-soft">
            {replace.isSuccess
              ? 'This is the new link. The old one no longer works.'
              : 'If the link has gone too far, replace it. Those who have joined stay.'}
          </output>
          <Button small disabled={replace.isPending} onClick={() => replace.mutate(session)}>
            Replace the link
          </Button>
        </div>
      )}
      {replace.error && (
        <Notice tone="bad" className="mt-3">
          {faultOf(replace.error).message}
        </Notice>
      )}
    </Dialog>
  );
}

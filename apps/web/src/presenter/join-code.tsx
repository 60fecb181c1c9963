import { clsx } from 'clsx';
import { useRoom } from '@/room/use-room';
import { QrCode } from '@/ui/qr-code';

/** Nothing, unless whoever opened the screen may share the session. */
export function JoinCode({ large }: { large: boolean }) {
  const { guestLink } = useRoom();
  if (!guestLink) return null;
  return (
    <section
      aria-label="Join"
      className={clsx('flex items-center gap-3', large && 'flex-col text-center')}
    >
      <QrCode
        label="QR code of the guest link"
        link={guestLink}
        className={large ? 'size-48' : 'size-28'}
      />
      <div className="min-w-0">
        <h2 className="text-base font-semibold">Scan to join</h2>
        <p className="text-xs break-all text-soft">{guestLink}</p>
        {large && <p className="mt-1.5">Joined before? Use your personal link.</p>}
      </div>
    </section>
  );
}

import { countAbsent, plural, type SignedLog } from '@council/engine/view';
import { Summary } from '@/ui/summary';

/** The server sends no log that fails to verify, so this says how a reader can check for themselves. */
export function Seal({ log: { events, head } }: { log: SignedLog }) {
  const { withheld, redacted } = countAbsent(events);
  return (
    <footer className="border-t pt-4 text-xs leading-relaxed text-soft">
      The log verifies: {plural(events.length, 'event')}, signed by this server.
      {withheld > 0 && ` Withheld, as never revealed: ${plural(withheld, 'part')}.`}
      {redacted > 0 && ` Redacted: ${plural(redacted, 'part')}.`}
      <details className="mt-1 print:details-content:[content-visibility:visible]">
        <Summary>Check a downloaded copy yourself</Summary>In the folder where Council is installed:
        <code className="mt-1 block break-all">
          npm run -s council -- verify FILE --key {head.publicKey}
        </code>
      </details>
    </footer>
  );
}

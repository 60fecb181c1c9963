import { CopyField } from './copy-field';

const LOOPBACK = ['localhost', '127.0.0.1', '[::1]'];

/** A link for someone else to open, with a warning if they will not be able to. */
export function LinkToShare({ label, link }: { label: string; link: string }) {
  return (
    <>
      <CopyField label={label} value={link} />
      {LOOPBACK.includes(new URL(link).hostname) && (
        <p className="mt-1.5 text-xs text-soft">
          This link works only on this computer. To let others in, start Council with{' '}
          <code>HOST</code> and <code>COUNCIL_URL</code> set.
        </p>
      )}
    </>
  );
}

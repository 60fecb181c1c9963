import Link from 'next/link';
import { Logo } from '@/ui/logo';

/** A guest has no workspace to go back to. */
export function HomeLink({ workspaceId }: { workspaceId?: string }) {
  if (!workspaceId)
    return (
      <span className="p-1.5">
        <Logo />
      </span>
    );
  return (
    <Link
      href={`/w/${workspaceId}`}
      aria-label="All sessions"
      title="All sessions"
      className="rounded-md p-1.5 hover:bg-wash"
    >
      <Logo />
    </Link>
  );
}

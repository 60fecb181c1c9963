'use client';

import Link from 'next/link';
import { usePathname } from 'next/navigation';
import type { ReactNode } from 'react';

interface NavLinkProps {
  href: string;
  /** Marks the link as current on every page under this path. */
  section?: string;
  children: ReactNode;
}

export function NavLink({ href, section, children }: NavLinkProps) {
  const path = usePathname();
  const current = section ? path.startsWith(section) : path === href;
  return (
    <Link
      href={href}
      aria-current={current ? 'page' : undefined}
      className="rounded-md px-2.5 py-1.5 font-medium text-soft hover:text-ink aria-[current]:bg-wash aria-[current]:text-ink"
    >
      {children}
    </Link>
  );
}

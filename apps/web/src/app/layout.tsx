import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { ApiProvider } from '@/api/api-provider';
import './globals.css';

export const metadata: Metadata = { title: { default: 'Council', template: '%s · Council' } };

/** A page that was built ahead of time could not carry its request's nonce. */
export const dynamic = 'force-dynamic';

export default function RootLayout({ children }: { children: ReactNode }) {
  return (
    <html lang="en">
      <body>
        <ApiProvider>{children}</ApiProvider>
      </body>
    </html>
  );
}

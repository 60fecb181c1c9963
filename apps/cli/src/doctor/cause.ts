import { z } from 'zod';
import { messageOf } from '../exit';

const Coded = z.object({ code: z.string() });

/** The error under a library's wrappers. A name with two addresses fails with one for each. */
export function causeOf(error: unknown): { code: string; message: string } {
  if (error instanceof AggregateError) return causeOf(error.errors[0]);
  if (error instanceof Error && error.cause) return causeOf(error.cause);
  return { code: Coded.safeParse(error).data?.code ?? '', message: messageOf(error) };
}

/** For what can go wrong on the way to any server. */
export function mendConnection(code: string, variable: string): string {
  if (code === 'ENOTFOUND' || code === 'EAI_AGAIN') {
    return `Check the host’s name in ${variable}, and that this machine can look it up.`;
  }
  if (/CERT|SIGNATURE/.test(code)) {
    return 'Give that server a current certificate for its name. If your own authority signed it, name the authority’s file in NODE_EXTRA_CA_CERTS.';
  }
  return `Start that server, or check the scheme, host and port in ${variable}, and any firewall between.`;
}

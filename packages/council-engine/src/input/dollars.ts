import { z } from 'zod';
import { formatCount } from './text';

const CURRENCY = /^(?:US)?\$|^USD|(?:\$|USD|dollars?)$/gi;
const GROUPED = /^[1-9]\d{0,2}(?:,\d{3})+(?:\.\d*)?$/;
const PLAIN = /^(?=.*\d)\d*[.,]?\d*$/;

/** Commas group thousands where they can, as in "1,500". Any other, as in "2,50", is the point. */
function withPoint(typed: string): string | undefined {
  const bare = typed.replace(/\s/g, '').replace(CURRENCY, '');
  if (GROUPED.test(bare)) return bare.replaceAll(',', '');
  return PLAIN.test(bare) ? bare.replace(',', '.') : undefined;
}

/** An amount of US dollars as someone types it, read into millionths of a dollar. */
export function typedDollars({ most, decimals }: { most: number; decimals: number }) {
  return z.string().transform((typed, context) => {
    const refuse = (message: string) => {
      context.addIssue({ code: 'custom', message });
      return z.NEVER;
    };
    if (typed.trim() === '') return refuse('is required');

    const amount = withPoint(typed);
    if (!amount) return refuse('must be an amount of US dollars, such as 50 or 2.50');
    // This also turns away a cap of "1.000", which to some is a thousand.
    const [, fraction = ''] = amount.split('.');
    if (fraction.length > decimals) return refuse(`must have at most ${decimals} decimal places`);
    if (Number(amount) > most) return refuse(`must be at most $${formatCount(most)}`);
    return Math.round(Number(amount) * 1e6);
  });
}

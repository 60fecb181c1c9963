import { z } from 'zod';
import { wholeNumber } from './procedures';

export const Page = wholeNumber(1, 1e6).default(1);

/** What every numbered list ends with. */
export const PAGING = {
  total: z.int(),
  nextPage: z.int().nullable().describe('Null on the last page.'),
};

export const pageAfter = (page: number, pages: number) => (page < pages ? page + 1 : null);

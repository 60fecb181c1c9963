import { createHash } from 'node:crypto';
import { customAlphabet } from 'nanoid';
import { z } from 'zod';

// No punctuation, so that chat apps keep a link whole and a double click selects it.
const random = customAlphabet('0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz');

export const newId = (): string => random(16);
export const newToken = (): string => random(32);

/** Links that make accounts are stored hashed, so that a copy of the database holds none. */
export const hashToken = (token: string): string =>
  createHash('sha256').update(token).digest('hex');

/** An id or a token from a client. One that cannot exist is simply not found. */
export const Id = z.string().overwrite((id) => (/^\w{1,200}$/.test(id) ? id : ''));

import { defaultJson } from '@council/testing';
import { freshWords } from './words';

const FAULTS = ['stall', 'server-error', 'cut', 'mid-stream-error', 'rate-limited'];

/** Models that speak slowly enough to be caught mid-sentence, and now and then stall or fail. */
export const unreliable = (luck) => (request) => {
  if ('ready' in request.schema.properties) return undefined;
  if (luck.oneIn(12)) return { fault: luck.oneOf(FAULTS) };
  const json = defaultJson(request);
  for (const field of ['speech', 'reason']) if (field in json) json[field] = freshWords();
  return { json, delayMs: luck.oneOf([5, 20, 60]) };
};

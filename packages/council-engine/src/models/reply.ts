import { Allow, parseJSON } from 'partial-json';
import { z } from 'zod';
import { LIMITS } from '../input/limits';
import { describeProblems, problemsOf } from '../input/problems';
import { shapeProblem } from '../input/shape';
import { cleanText } from '../input/text';

const Spoken = z.object({ speech: z.string() });

/** Models without structured output tend to put their JSON in a code fence. */
function unfenced(reply: string): string {
  const whole = reply.trimStart();
  const inside = whole.replace(/^```(?:json)?\s*(?=\{)/i, '');
  return inside === whole ? whole : inside.replace(/```\s*$/, '');
}

/** A reply that is still only the start of a fence has not yet shown what it is. */
const looksLikeJson = (reply: string) => /^(?:\{|`{1,3}\w*\s*$|$)/.test(reply);

function tryParse(parse: () => unknown): unknown {
  try {
    return parse();
  } catch {
    return undefined;
  }
}

/** Reading half a reply takes time by the square of its nesting, and is done again for each batch. */
function nestsTooDeep(json: string): boolean {
  let depth = 0;
  for (const [token] of json.matchAll(/"[^"\\]*(?:\\.[^"\\]*)*"?|[[\]{}]/gs)) {
    if (token === ']' || token === '}') depth--;
    else if (!token.startsWith('"') && ++depth > LIMITS.shape.depth) return true;
  }
  return false;
}

/** What the model has said aloud so far: its `speech` field, or all of a reply in prose. */
export function spokenSoFar(reply: string): string {
  const body = unfenced(reply);
  if (!looksLikeJson(body)) return body;
  if (nestsTooDeep(body)) return '';
  return Spoken.safeParse(tryParse(() => parseJSON(body, Allow.ALL))).data?.speech ?? '';
}

export type Reading = { answer: unknown } | { problem: string; prose?: string };

export function readReply(reply: string, schema: z.ZodType): Reading {
  const body = unfenced(reply);
  const problem = 'The reply was not one JSON object.';
  if (!looksLikeJson(body)) return { problem, prose: cleanText(body) };
  const json = tryParse(() => JSON.parse(body));
  if (json === undefined) return { problem };
  const tooMuch = shapeProblem(json);
  if (tooMuch) return { problem: describeProblems([tooMuch]) };

  const parsed = schema.safeParse(json);
  return parsed.success
    ? { answer: parsed.data }
    : { problem: describeProblems(problemsOf(parsed.error)) };
}

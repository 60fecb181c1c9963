import { Allow, parseJSON } from 'partial-json';
import { z } from 'zod';
import type { Form } from '../floor/form';
import { describeProblems, problemsOf } from '../input/problems';
import { cleanText } from '../input/text';
import type { SessionState } from '../session/state';

const Spoken = z.object({ speech: z.string() });

/** Models without structured output tend to put their JSON in a code fence. */
const unfenced = (reply: string) =>
  reply.trimStart().replace(/^```(?:json)?\s*(?=\{)([\s\S]*?)(?:\s*```\s*)?$/, '$1');

/** A reply that is still only the start of a fence has not yet shown what it is. */
const looksLikeJson = (reply: string) => /^(?:\{|`{1,3}\w*\s*$|$)/.test(reply);

function tryParse(parse: () => unknown): unknown {
  try {
    return parse();
  } catch {
    return undefined;
  }
}

/** What the model has said aloud so far: its `speech` field, or all of a reply in prose. */
export function spokenSoFar(reply: string): string {
  const body = unfenced(reply);
  if (!looksLikeJson(body)) return body;
  return Spoken.safeParse(tryParse(() => parseJSON(body, Allow.ALL))).data?.speech ?? '';
}

export type Reading = { answer: unknown } | { problem: string; prose?: string };

export function readReply(reply: string, form: Form, state: SessionState): Reading {
  const body = unfenced(reply);
  const json = tryParse(() => JSON.parse(body));
  if (json === undefined) {
    const prose = looksLikeJson(body) ? undefined : cleanText(body);
    return { problem: 'The reply was not one JSON object.', prose };
  }
  const parsed = form.schema(state).safeParse(json);
  return parsed.success
    ? { answer: parsed.data }
    : { problem: describeProblems(problemsOf(parsed.error)) };
}

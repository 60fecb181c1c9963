import { Document } from 'yaml';
import { z } from 'zod';
import { parseOrRefuse } from '../input/refusal';
import { setUpOf } from '../protocols/registry';
import { whyPeopleAreNeeded } from './attendance';
import type { Council } from './council-file';
import { FRAMING } from './framing';

export type CouncilFormat = 'yaml' | 'json';

/** What whoever exports a council must know before they try `council run` on it. */
export function whyItNeedsARoom(council: Council): string | undefined {
  const why = whyPeopleAreNeeded(setUpOf(council.protocol), council);
  return (
    why &&
    `No person takes part in “council run”, which will refuse this file: ${why}. It can be imported as it is.`
  );
}

/** A council file: the council, and the question without which it would not run. */
export function exportCouncil(council: Council, question: string, format: CouncilFormat): string {
  const asked = parseOrRefuse(z.object({ question: FRAMING.question }), { question });
  const { name, ...setUp } = council;
  const file = { name, ...asked, ...setUp };
  if (format === 'json') return `${JSON.stringify(file, null, 2)}\n`;

  const document = new Document(file, { aliasDuplicateObjects: false });
  document.commentBefore = ` ${whyItNeedsARoom(council) ?? 'Run this with “council run FILE”, or import it under Councils.'}`;
  return document.toString({ lineWidth: 0 });
}

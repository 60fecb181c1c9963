import { existsSync } from 'node:fs';
import { clip } from '@council/engine';
import { pathOf, STANDARD_INPUT } from '../read-text';
import { tell } from '../terminal';
import { BadInput } from './bad-input';

interface Subject {
  file?: string;
  question?: string;
}

const ASKS = /[?？؟]["'”’)]*$/;
const LIKE_A_PATH = /[/\\]|\.[a-z]\w{0,7}$/i;
const FEWEST_WORDS = 3;
const SHOWN = 200;

/** In doubt it is a file, since a mistyped name that was taken for a question would cost money. */
function isQuestion(typed: string): boolean {
  if (existsSync(pathOf(typed))) return false;
  const words = typed.trim();
  return (
    ASKS.test(words) || (words.split(/\s+/).length >= FEWEST_WORDS && !LIKE_A_PATH.test(words))
  );
}

/** Tells a council file from a question, and says so when it finds a question. */
export function subjectOf(subject: string | undefined, question: string | undefined): Subject {
  if (subject === undefined && question === undefined) {
    throw new BadInput(['Give a question in quotes, or a council file. --help has examples.']);
  }
  if (subject === undefined || question !== undefined) return { file: subject, question };
  if (isQuestion(subject)) {
    tell(`Question: ${clip(subject, SHOWN)}`);
    return { question: subject };
  }
  if (subject !== STANDARD_INPUT && !existsSync(pathOf(subject))) {
    throw new BadInput([
      `${clip(subject, SHOWN)}: there is no such file`,
      'If that is your question, end it with “?” or give it with --question.',
    ]);
  }
  return { file: subject };
}

import { decodeHTMLStrict } from 'entities';
import webvtt from 'webvtt-parser';
import { damaged } from '../unreadable';
import { read as decode } from './text';

interface Speech {
  /** Empty if the cue names nobody. */
  speaker: string;
  words: string;
}

/** The parser also complains of things that lose no words, such as cues that overlap. */
const LOSES_WORDS =
  /Cue identifier|No timestamp|must start with|separator|digits|No seconds|more than 59/;

const TAG = /<\/?(?:[cibuv]|ruby|rt|lang|\d[\d:.]+)(?:[.\s][^<>]*)?>/g;
const BEFORE_VOICE = /(?=<v[.\s])/;
const VOICE = /^<v(?:\.[^\s<>]+)?\s([^<>]+)>/;
/** For files that name the speaker in the words: "Name: " or "(Name)" on a line of its own. */
const LABEL = /^(?:([^:\n]{1,80}):\s|\(([^\n]{1,80})\)\n)/;

export function read(bytes: Uint8Array): string {
  // A line of spaces would not end a cue.
  const text = decode(bytes)
    .split('\n')
    .map((line) => line.trim())
    .join('\n');
  if (text.trim() === '') return '';
  if (!text.trimStart().startsWith('WEBVTT')) throw damaged('it does not begin with WEBVTT');

  const { cues, errors } = new webvtt.WebVTTParser().parse(text.trimStart(), 'metadata');
  const fault = errors.find(({ message }) => LOSES_WORDS.test(message));
  if (fault) throw damaged(`the cue near line ${fault.line} has no timing that can be read`);

  const speeches = cues.flatMap((cue) => cue.text.split(BEFORE_VOICE)).map(speechOf);
  return joinRuns(speeches.filter(({ words }) => words))
    .map(({ speaker, words }) => (speaker ? `${speaker}: ${words}` : words))
    .join('\n');
}

const plain = (text: string) => decodeHTMLStrict(text).replace(/\s+/g, ' ').trim();

function speechOf(cue: string): Speech {
  const voice = VOICE.exec(cue)?.[1];
  const said = cue.replace(TAG, '');
  if (voice) return { speaker: plain(voice), words: plain(said) };
  const [label = '', name, bracketed] = LABEL.exec(said) ?? [];
  return { speaker: plain(name ?? bracketed ?? ''), words: plain(said.slice(label.length)) };
}

/** Captions cut one person's speech every few seconds. */
function joinRuns(speeches: Speech[]): Speech[] {
  const runs: Speech[] = [];
  for (const speech of speeches) {
    const last = runs.at(-1);
    if (last?.speaker && last.speaker === speech.speaker) last.words += ` ${speech.words}`;
    else runs.push({ ...speech });
  }
  return runs;
}

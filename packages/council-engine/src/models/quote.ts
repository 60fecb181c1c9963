const TAGS = [
  'question',
  'brief',
  'attachment',
  'criterion',
  'option',
  'seat',
  'charter',
  'turn',
  'point',
  'plan',
  'context',
  'digest',
  'request',
  'motion',
  'keyword',
  'field',
  'findings',
] as const;

const OWN_TAG = new RegExp(String.raw`<(?=[\s/]*(?:${TAGS.join('|')})\b)`, 'gi');

/** Marks text as data in a prompt. Nothing inside can close the tag or forge another. */
export function quote(
  tag: (typeof TAGS)[number],
  content: string,
  attributes: Record<string, string | number | undefined> = {},
): string {
  const written = Object.entries(attributes)
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => ` ${name}="${String(value).replace(/["<>]/g, entity)}"`);
  return `<${tag}${written.join('')}>${content.replace(OWN_TAG, entity)}</${tag}>`;
}

export type Paragraph = string | false | undefined;

export const paragraphs = (...parts: Paragraph[]): string => parts.filter(Boolean).join('\n\n');

const entity = (character: string) => `&#${character.charCodeAt(0)};`;

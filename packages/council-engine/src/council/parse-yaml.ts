import {
  CST,
  isCollection,
  isScalar,
  Lexer,
  LineCounter,
  parseDocument,
  Parser,
  visit,
  type Document,
  type ErrorCode,
} from 'yaml';
import { LIMITS } from '../input/limits';
import { formatCount } from '../input/text';
import { badFile } from './file-text';

const QUOTE_IT = 'put the text in quotes';

/** What these errors nearly always mean in a council file. */
const PLAIN_WORDS: Partial<Record<ErrorCode, string>> = {
  BAD_SCALAR_START: `a text cannot start with this mark; remove any code fence, or ${QUOTE_IT}`,
  BLOCK_AS_IMPLICIT_KEY: `a colon or an indent is out of place; if the colon is part of a text, ${QUOTE_IT}`,
  MULTILINE_IMPLICIT_KEY:
    'expected a field’s name, a colon and a plain space; a code fence or a // comment must go',
  MULTIPLE_DOCS: 'a second document starts here; a file holds one council',
  UNEXPECTED_TOKEN: `this is out of place; look for a missing comma or bracket, or ${QUOTE_IT}`,
  TAB_AS_INDENT: 'YAML is indented with spaces, not tabs',
  TAG_RESOLVE_FAILED: `YAML reads a leading “!” as a tag; ${QUOTE_IT}`,
};

/** With its name, its punctuation and its indent, a value is seldom more than ten. */
const MOST_TOKENS = 10 * LIMITS.shape.values;
/** Each is looked for in the whole of the file. */
const MOST_ALIASES = 500;

interface Fault {
  offset: number;
  message: string;
}

/** JSON is YAML too, so one parser reads both, whatever the file is called. */
export function parseYaml(source: string): unknown {
  const text = source.replace(/\r\n?/g, '\n');
  requireWithinReach(text);
  const lineCounter = new LineCounter();
  const document = parseDocument(text, {
    lineCounter,
    prettyErrors: false,
    stringKeys: true,
    // Checked below, where the key can be named.
    uniqueKeys: false,
  });

  // Only the first is reported: the rest tend to follow from it.
  const fault = syntaxFault(document) ?? lostText(document);
  if (fault) {
    const { line, col } = lineCounter.linePos(fault.offset);
    throw badFile(`line ${line}, column ${col}: ${fault.message}`);
  }
  try {
    return document.toJS();
  } catch (error) {
    if (!(error instanceof Error)) throw error;
    throw badFile(`${error.message}. If a text starts with “*”, ${QUOTE_IT}`);
  }
}

/**
 * Goes through the file's tokens before anything is built from them. Building is recursive, and near
 * the end of the stack V8 can abort the process instead of throwing.
 */
function requireWithinReach(text: string): void {
  const lineCounter = new LineCounter();
  lineCounter.addNewLine(0);
  const parser = new Parser(lineCounter.addNewLine);
  const refuse = (message: string) =>
    badFile(`line ${lineCounter.linePos(parser.offset).line}: ${message}`);

  let [tokens, aliases] = [0, 0];
  for (const token of new Lexer().lex(text)) {
    Array.from(parser.next(token));
    // Besides the lists and sets of fields, the stack holds the document and one value.
    if (parser.stack.length - 2 > LIMITS.shape.depth)
      throw refuse(`the file nests too deeply; the limit is ${LIMITS.shape.depth} levels`);
    if (++tokens > MOST_TOKENS)
      throw refuse(
        `the file has too many values; the limit is ${formatCount(LIMITS.shape.values)}`,
      );
    if (CST.tokenType(token) === 'alias' && ++aliases > MOST_ALIASES)
      throw refuse(`the file has too many aliases; the limit is ${MOST_ALIASES}`);
  }
}

function syntaxFault({ errors, warnings }: Document): Fault | undefined {
  const error = errors[0] ?? warnings[0];
  return error && { offset: error.pos[0], message: PLAIN_WORDS[error.code] ?? error.message };
}

/** As in "Do we revert #412?" or "Watch the #support channel", which would lose their ends. */
function readsOn(text: string, comment: string): boolean {
  return (text.includes(' ') ? /^[\p{L}\d]/u : /^\d/).test(comment);
}

/** Valid YAML that would silently drop something that its author wrote, or that JSON cannot carry. */
function lostText(document: Document): Fault | undefined {
  const faults: Fault[] = [];
  visit(document, {
    Map(_, { items }) {
      const seen = new Set<unknown>();
      for (const { value, range } of items.map(({ key }) => key).filter(isScalar)) {
        const message = `“${String(value)}” is set twice`;
        if (seen.has(value)) faults.push({ offset: range?.[0] ?? 0, message });
        seen.add(value);
        // With a second colon in the line, YAML takes all before that one for the name.
        if (/:\s/.test(String(value)) && !String(value).includes(': '))
          faults.push({ offset: range?.[0] ?? 0, message: 'put a plain space after the colon' });
      }
    },
    Alias(_, { source, range }, holders) {
      if (holders.some((node) => isCollection(node) && node.anchor === source)) {
        faults.push({ offset: range?.[0] ?? 0, message: `“*${source}” refers to what holds it` });
      }
    },
    Scalar(_, { type, value, comment, range }) {
      if (type === 'PLAIN' && typeof value === 'string' && readsOn(value, comment ?? '')) {
        const message = `YAML reads “#${comment}” as a comment; ${QUOTE_IT}`;
        faults.push({ offset: range?.[0] ?? 0, message });
      }
    },
  });
  return faults[0];
}

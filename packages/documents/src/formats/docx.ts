import { fromHtml } from 'hast-util-from-html';
import { defaultHandlers, toMdast, type Handle } from 'hast-util-to-mdast';
import mammoth from 'mammoth';
import type { Nodes, Table, Text } from 'mdast';
import { gfmToMarkdown } from 'mdast-util-gfm';
import { toMarkdown } from 'mdast-util-to-markdown';
import { gapNote } from '../rules';
import { damaged, locked, scanned, Unreadable } from '../unreadable';
import { markdownTable } from './table';

/** The container of Word 97–2003 files, in which Word also wraps a .docx that has a password. */
const COMPOUND_FILE = Buffer.from('d0cf11e0a1b11ae1', 'hex');
const ENCRYPTED = Buffer.from('EncryptedPackage', 'utf16le');

const EQUATION_GAP = 'Some text is left out, since equations are not read.';

export async function read(bytes: Uint8Array): Promise<string> {
  const buffer = Buffer.from(bytes);
  if (buffer.subarray(0, COMPOUND_FILE.length).equals(COMPOUND_FILE)) {
    if (buffer.includes(ENCRYPTED)) throw locked();
    throw new Unreadable(
      'file-unsupported',
      'is in Word’s old .doc format, whatever its name. Save it as .docx or PDF.',
    );
  }

  const { value: html, messages } = await converted(buffer);
  if (html.includes('<img') && html.replace(/<[^>]*>/g, '').trim() === '') throw scanned();
  const markdown = markdownOf(toMdast(fromHtml(html, { fragment: true }), { handlers: FROM_HTML }));
  const lacksEquation = messages.some(({ message }) => message.includes('oMath'));
  return markdown && lacksEquation ? `${gapNote([EQUATION_GAP])}\n\n${markdown}` : markdown;
}

async function converted(buffer: Buffer) {
  const options = {
    // Bold and italics go: Word starts and ends them where Markdown cannot, such as on a space.
    styleMap: ["p[style-name='Title'] => h1:fresh", 'b =>', 'i =>', "r[style-name='Strong'] =>"],
    // Left packed: only a picture's description is kept.
    convertImage: mammoth.images.imgElement(() => Promise.resolve({ src: '' })),
  };
  try {
    return await mammoth.convertToHtml({ buffer }, options);
  } catch {
    throw damaged('it does not open as a Word document');
  }
}

const text = (value: string): Text => ({ type: 'text', value });

const FROM_HTML: Record<string, Handle> = {
  img: (_state, { properties: { alt } }) => text(alt ? `[Picture: ${String(alt)}]` : '[Picture]'),
  // Without the mark, ten to the sixth reads as 106. A footnote's number has brackets already.
  sup: (state, raised) =>
    raised.children[0]?.type === 'text' ? [text('^'), ...state.all(raised)] : state.all(raised),
  s: (state, struck) => [text('~~'), ...state.all(struck), text('~~')],
  a(state, link) {
    const href = String(link.properties.href ?? '#');
    // A link within the document leads nowhere in plain text, and nor does a footnote's way back.
    if (/^#(foot|end)note-ref-/.test(href)) return undefined;
    const label = state.all(link);
    const saysItAll =
      href.startsWith('#') || (label[0]?.type === 'text' && label[0].value === href);
    return saysItAll ? label : [...label, text(` (${href})`)];
  },
  // The default would run a cell's paragraphs and list items together.
  td: cell,
  th: cell,
};

function cell(...[state, element]: Parameters<Handle>): ReturnType<Handle> {
  const value = markdownOf({ type: 'root', children: state.toFlow(state.all(element)) });
  return {
    ...defaultHandlers.td(state, { ...element, children: [] }),
    children: [text(value)],
  };
}

/** Word seldom marks a header row, and the converter then adds an empty one. */
function tableOf({ children }: Table): string {
  const rows = children.map((row) =>
    row.children.map(({ children: [content] }) => (content?.type === 'text' ? content.value : '')),
  );
  return markdownTable(rows.filter((row) => row.some(Boolean)));
}

function markdownOf(tree: Nodes): string {
  return toMarkdown(tree, {
    bullet: '-',
    extensions: [gfmToMarkdown()],
    // It is read as it stands and never rendered, so escapes would only be noise.
    handlers: { text: ({ value }: { value: string }) => value, break: () => '\n', table: tableOf },
  }).trim();
}

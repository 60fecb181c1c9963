import { LIMITS } from '@council/engine/view';
import { getDocumentProxy, getResolvedPDFJS } from 'unpdf';
import { gapNote } from '../rules';
import { damaged, locked, scanned, tooLong, Unreadable } from '../unreadable';

type Pdf = Awaited<ReturnType<typeof getDocumentProxy>>;

/** A scanned page may still carry a page number or a scanner's stamp as text. */
const STAMP_CHARACTERS = 40;
const isBare = (page: string) => page.length <= STAMP_CHARACTERS;

/** Word processors draw bullets from symbol fonts, whose private code points show as boxes. */
const SYMBOL_BULLET = /^\p{Private_Use}(?= )/gmu;

const FONT = 'a Chinese, Japanese or Korean font that cannot be read';
const FONT_GAP = `Some text is left out, since it is in ${FONT}.`;
const NO_FONT = `is written in ${FONT}. Attach it as .docx, or paste its text into the brief.`;

export async function read(bytes: Uint8Array): Promise<string> {
  let lacksMap = false;
  /** unpdf ships no character maps, and PDF.js silently drops the text of a font that needs one. */
  class BinaryDataFactory {
    fetch({ kind }: { kind: string }): Promise<never> {
      lacksMap ||= kind === 'cMapUrl';
      return Promise.reject(new Error('It is not shipped.'));
    }
  }

  try {
    // PDF.js refuses a Buffer.
    const pdf = await getDocumentProxy(new Uint8Array(bytes), { verbosity: 0, BinaryDataFactory });
    const pages = await pagesOf(pdf);
    if (lacksMap && pages.every(isBare)) throw new Unreadable('file-unsupported', NO_FONT);
    if (pages.every(isBare) && (await opensWithPicture(pdf))) throw scanned();
    if (pages.every((page) => page === '')) throw noText();
    const marked = pages.map((page, index) => `[Page ${index + 1}]\n${page}`.trim());
    const gaps = [...barePages(pages), ...(lacksMap ? [FONT_GAP] : [])];
    return [...(gaps.length > 0 ? [gapNote(gaps)] : []), ...marked].join('\n\n');
  } catch (error) {
    if (error instanceof Unreadable) throw error;
    const isLocked = error instanceof Error && error.name === 'PasswordException';
    throw isLocked ? locked() : damaged('it does not open as a PDF');
  }
}

const noText = () =>
  new Unreadable(
    'file-empty',
    'has no text that can be read. If its pages show words, run text recognition (OCR) on it.',
  );

async function pagesOf(pdf: Pdf): Promise<string[]> {
  const pages: string[] = [];
  let characters = 0;
  for (let number = 1; number <= pdf.numPages; number++) {
    const { items } = await (await pdf.getPage(number)).getTextContent();
    const runs = items.map((item) => ('str' in item ? item.str + (item.hasEOL ? '\n' : '') : ''));
    const page = runs.join('').replace(SYMBOL_BULLET, '•').trim();
    pages.push(page);
    characters += page.length;
    if (characters > LIMITS.brief)
      throw tooLong(characters, ` by page ${number} of ${pdf.numPages}`);
  }
  return pages;
}

/** Only one page is asked, since listing what a page paints decodes its pictures. */
async function opensWithPicture(pdf: Pdf): Promise<boolean> {
  const { OPS } = await getResolvedPDFJS();
  const { fnArray } = await (await pdf.getPage(1)).getOperatorList();
  const pictures = [OPS.paintImageXObject, OPS.paintInlineImageXObject, OPS.paintImageMaskXObject];
  return pictures.some((operator) => fnArray.includes(operator));
}

function barePages(pages: string[]): string[] {
  const bare = pages.flatMap((page, index) => (isBare(page) ? index + 1 : []));
  if (bare.length === 0) return [];
  const which = `${bare.length === 1 ? 'page' : 'pages'} ${bare.join(', ')}`;
  return [`Little or no text on ${which} of ${pages.length}. Scans and pictures are not read.`];
}

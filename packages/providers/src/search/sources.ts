import { cleanText, clip, type Source } from '@council/engine';

const MAX_SOURCES = 20;
const MAX_URL_CHARACTERS = 2_000;
const MAX_TITLE_CHARACTERS = 200;

/** A page as a provider reports it. */
export interface Page {
  url?: string | null;
  title?: string | null;
  /** The reply rests on it. Any other page was only among a search's results. */
  cited?: boolean;
}

/** Each web page once, the cited ones first. The addresses and titles are strangers' words. */
export function sourcesOf(pages: readonly Page[]): Source[] {
  const titles = new Map<string, string>();
  for (const page of pages.toSorted((a, b) => Number(!a.cited) - Number(!b.cited))) {
    const url = addressOf(page);
    if (url && !titles.get(url)) titles.set(url, cleanText(page.title ?? '').replace(/\s+/g, ' '));
  }
  return [...titles].slice(0, MAX_SOURCES).map(([url, title]) => ({
    url,
    title: clip(title || new URL(url).hostname, MAX_TITLE_CHARACTERS),
  }));
}

function addressOf({ url }: Page): string | undefined {
  const address = URL.parse(url ?? '');
  if (!address || !/^https?:$/.test(address.protocol)) return undefined;
  if (address.username || address.password) return undefined;
  address.hash = '';
  // OpenAI adds this to a citation, and not always to the same page among the results.
  if (address.searchParams.has('utm_source')) address.searchParams.delete('utm_source');
  return address.href.length <= MAX_URL_CHARACTERS ? address.href : undefined;
}

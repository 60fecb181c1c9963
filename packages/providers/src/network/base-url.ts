/** What is wrong with the form of a base URL, as the end of a sentence. It never quotes the URL. */
export function baseUrlProblem(text: string): string | undefined {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (url?.protocol !== 'http:' && url?.protocol !== 'https:') {
    return 'must be a URL that starts with http:// or https://';
  }
  if (url.username || url.password) return 'must not hold a user name or password';
  if (/[?#]/.test(url.href)) return 'must not hold a query or a fragment';
  return undefined;
}

/** People often paste the whole address of the call, which the SDK would add again. */
export const tidyBaseUrl = (text: string) =>
  new URL(text).href.replace(/(\/chat\/completions)?\/?$/, '');

import type { Source } from '@council/engine/view';

/** The pages that a model's search drew on. Only a web address becomes a link, and its host is shown. */
export function Sources({ sources }: { sources: readonly Source[] }) {
  if (sources.length === 0) return null;
  return (
    <dl className="text-xs">
      <dt className="mb-1 break-after-avoid font-medium text-soft">Sources from its web search</dt>
      {sources.map(({ url, title }, index) => {
        const address = /^https?:\/\//i.test(url) && URL.canParse(url) && new URL(url);
        return (
          <dd key={index} dir="auto" className="mt-1">
            {address ? (
              <>
                <a
                  href={address.href}
                  target="_blank"
                  rel="noreferrer nofollow"
                  className="inline-block py-1 wrap-anywhere text-accent underline underline-offset-2"
                >
                  {title || address.hostname}
                </a>{' '}
                <span className="text-soft">{title && address.hostname}</span>
              </>
            ) : (
              title || url
            )}
          </dd>
        );
      })}
    </dl>
  );
}

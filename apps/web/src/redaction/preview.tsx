import { formatCount, plural } from '@council/engine/view';
import Link from 'next/link';
import type { Outputs } from '@/api/trpc';
import { Notice } from '@/ui/notice';

type Found = Outputs['redaction']['preview'];

export function Preview({ places, others, unfinished }: Found) {
  return (
    <div className="space-y-3">
      <section>
        <h3 className="font-medium">{plural(places.count, 'place')} in this session</h3>
        <ul className="mt-1 divide-y text-xs text-soft">
          {places.first.map((place, index) => (
            <li key={index} className="py-1.5">
              <Excerpt {...place} />
            </li>
          ))}
          <More count={places.count - places.first.length} />
        </ul>
      </section>
      {others.count > 0 && (
        <section>
          <h3 className="font-medium">And in {plural(others.count, 'other session')}</h3>
          <Sessions sessions={others.first} more={others.count - others.first.length} />
        </section>
      )}
      {unfinished.length > 0 && (
        <Notice tone="warn">
          It stays in {plural(unfinished.length, 'session')} still under way. Redact it there
          afterwards.
          <Sessions sessions={unfinished} more={0} />
        </Notice>
      )}
    </div>
  );
}

function Sessions({ sessions, more }: { sessions: Found['unfinished']; more: number }) {
  return (
    <ul className="mt-1 text-xs">
      {sessions.map(({ id, question, place }) => (
        <li key={id} className="py-1">
          <Link
            href={`/s/${id}/record`}
            target="_blank"
            dir="auto"
            className="block truncate underline"
          >
            {question}
          </Link>
          <Excerpt {...place} />
        </li>
      ))}
      <More count={more} />
    </ul>
  );
}

function Excerpt({ before, found, after }: Found['places']['first'][number]) {
  return (
    <p dir="auto" className="wrap-anywhere">
      {before}
      <del className="rounded-xs bg-bad-wash text-bad">{found}</del>
      {after}
    </p>
  );
}

function More({ count }: { count: number }) {
  return count > 0 && <li className="py-1.5">and {formatCount(count)} more</li>;
}

import { CopyButton } from '@/ui/copy-field';
import { Card } from '@/ui/section';
import { SampleButton } from './sample-dialog';

const FIELDS = [
  ['question, or subject', 'What is asked. In plain text, the first line'],
  ['brief, text or body', 'What the seats should know'],
  ['options', 'A list of candidate answers'],
  ['facts', 'Stated values, for rule seats to check'],
  ['council', 'A saved council or a preset, by name'],
];

export function CallCard({ url, token = '$COUNCIL_TOKEN' }: { url: string; token?: string }) {
  const curl = [
    `curl '${url}'`,
    `  -H "Authorization: Bearer ${token}"`,
    `  -d 'Do we renew the support contract?'`,
  ].join(' \\\n');

  return (
    <Card
      title="Calling it"
      lead="Send plain text or JSON. The reply links to the session."
      aside={<SampleButton small />}
    >
      <figure aria-label="A call with curl" className="rounded-md bg-wash p-3">
        <div className="float-right ml-2">
          <CopyButton small value={curl} />
        </div>
        <pre className="text-xs/5 break-all whitespace-pre-wrap">{curl}</pre>
      </figure>
      <dl className="mt-3 divide-y">
        {FIELDS.map(([names, meaning]) => (
          <div key={names} className="gap-3 py-2 sm:flex">
            <dt className="w-44 shrink-0 font-medium">{names}</dt>
            <dd className="text-soft">{meaning}</dd>
          </div>
        ))}
      </dl>
      <p className="border-t pt-3 text-xs text-soft">
        Retrying is safe: a call with the same Idempotency-Key header, or with no key and the same
        message within 12 hours, gets the first call’s session.
      </p>
    </Card>
  );
}

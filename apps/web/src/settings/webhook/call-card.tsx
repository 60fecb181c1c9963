import { Card } from '@/ui/section';
import { Snippet } from '@/ui/snippet';
import { TryWebhook } from './try-webhook';

const FIELDS = [
  { names: ['question', 'subject'], meaning: 'What is asked. In plain text, the first line' },
  { names: ['brief', 'text', 'body'], meaning: 'What the seats should know' },
  { names: ['options'], meaning: 'A list of candidate answers' },
  { names: ['facts'], meaning: 'Stated values, for rule seats to check' },
  { names: ['council'], meaning: 'A saved council or a preset, by name' },
];

export function CallCard({ url, token = '$COUNCIL_TOKEN' }: { url: string; token?: string }) {
  const curl = [
    `curl '${url}'`,
    `  -d 'Do we renew the support contract?'`,
    `  -H "Authorization: Bearer ${token}"`,
  ].join(' \\\n');

  return (
    <Card
      title="Calling it"
      lead="Send plain text or JSON. The reply links to the session."
      aside={<TryWebhook />}
    >
      <Snippet caption="In a terminal" text={curl} />
      <h3 className="mt-5 border-b pb-2 text-xs font-medium text-soft">Fields in JSON</h3>
      <dl className="divide-y">
        {FIELDS.map(({ names, meaning }) => (
          <div key={meaning} className="gap-3 py-2 sm:flex">
            <dt className="flex w-44 shrink-0 items-start gap-1 max-sm:mb-1">
              {names.map((name) => (
                <code key={name} className="rounded bg-wash px-1.5 text-xs/5">
                  {name}
                </code>
              ))}
            </dt>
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

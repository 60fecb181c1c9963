import Link from 'next/link';
import { useFormContext, useWatch } from 'react-hook-form';
import { Button } from '@/ui/button';
import { Notice } from '@/ui/notice';
import type { FormValues } from '../form-values';

/** `displaced` is the draft that was on the page before the decision filled it. */
export function ReconveningNotice({ displaced }: { displaced?: FormValues }) {
  const { control, reset, getValues } = useFormContext<FormValues>();
  const earlier = useWatch({ control, name: 'supersedes' });
  if (!earlier) return null;
  return (
    <Notice tone="accent">
      <div className="flex flex-wrap items-start justify-between gap-x-3 gap-y-2">
        <p className="min-w-0 flex-1 basis-64">
          This session reconvenes “
          <Link href={`/s/${earlier.id}/record`} target="_blank" className="font-medium underline">
            <bdi>{earlier.question}</bdi>
          </Link>
          ”. That decision and its dissent are in the brief, and the two records will be linked.
        </p>
        {displaced && (
          <Button small className="text-ink" onClick={() => reset(displaced)}>
            Back to my draft
          </Button>
        )}
        <Button
          small
          className="text-ink"
          onClick={() => reset({ ...getValues(), supersedes: null })}
        >
          Unlink
        </Button>
      </div>
    </Notice>
  );
}

import { faultOf } from '@/api/faults';
import { Notice } from './notice';

/** Why a request failed, if it did. Inside a `Form`, `FormFault` says so. */
export function FaultNotice({ error, className }: { error: unknown; className?: string }) {
  if (!error) return null;
  return (
    <Notice tone="bad" className={className}>
      {faultOf(error).message}
    </Notice>
  );
}

import { plural, unknownsIn, type RuleCard } from '@council/engine/view';
import { Badge } from '@/ui/badge';
import { StanceBadge } from './stances';

/** The rules that fired, and what kept the others from being checked. */
export function Findings({ card }: { card: RuleCard }) {
  const { stance, verdict, fired, missing, unchecked, rejected } = card;
  const unclear = missing.filter((one) => one.unclear);
  const unstated = missing.filter((one) => !one.unclear);
  return (
    <div className="space-y-2.5">
      {!stance && <p className="font-medium">{verdict}.</p>}
      <ul className="space-y-2 empty:hidden">
        {fired.map((rule) => (
          <li key={rule.id} className="break-inside-avoid">
            <p dir="auto" className="font-medium">
              {rule.description}{' '}
              {rule.stance !== stance && (
                <StanceBadge stance={rule.stance} className="ms-1 align-bottom" />
              )}
            </p>
            <p dir="auto" className="text-[13px] text-soft">
              {rule.condition}
              {rule.actual && (
                <>
                  : it is <strong className="font-semibold text-ink">{rule.actual}</strong>
                </>
              )}
              .
            </p>
          </li>
        ))}
      </ul>
      <ul className="space-y-1.5 text-[13px] leading-relaxed text-soft empty:hidden">
        {unclear.length > 0 && (
          <li>
            <Badge tone="warn">Unclear</Badge>{' '}
            <bdi className="text-ink">{unknownsIn(unclear)}.</bdi> The brief touches on this, and
            does not settle it.{unclear.some(({ blocks }) => blocks) && ' A blocker rests on it.'}
          </li>
        )}
        {unstated.length > 0 && (
          <li>
            <Badge>{plural(unchecked, 'rule')} unchecked</Badge> Not stated: {unknownsIn(unstated)}.
          </li>
        )}
        {rejected.map(({ label, why }) => (
          <li key={label}>
            <Badge>Not accepted</Badge> A value for “{label}”: {why}.
          </li>
        ))}
      </ul>
    </div>
  );
}

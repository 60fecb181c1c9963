import type { WithAppend } from '@council/db';
import { awaitingCheck, ruleSeats } from '@council/engine';
import type { Ledger } from '../audit/ledger';

/**
 * Enters a session's checks in the ledger whenever its last rule seat has finished. That is done in
 * the transaction that stores the check, so a crash can neither lose an entry nor double it.
 */
export const enterChecks =
  (ledger: Ledger): WithAppend =>
  async (tx, { events, state }) => {
    const { id: sessionId, rules } = state;
    const hasChecked = events.some(({ type }) => type === 'rules.checked');
    if (!rules || !hasChecked || awaitingCheck(state).length > 0) return;

    const { set, checks, direction } = rules;
    const sitting = ruleSeats(state);
    const seats = sitting.map(({ id, own }) => {
      const { stance = null, fired = [] } = checks[id]?.findings ?? {};
      return { id: own.id, stance, fired };
    });
    const { workspaceId } = await tx.stream.findUniqueOrThrow({ where: { id: sessionId } });
    const stated = rules.facts.find(({ by, seq }) => by && events.some((one) => one.seq === seq));
    await ledger.appendIn(
      tx,
      { workspaceId, by: stated?.by },
      {
        type: 'rules.checked',
        data: {
          sessionId,
          setId: set.id,
          version: set.version,
          seats,
          ...(direction && { direction }),
        },
        parts: { name: set.name, seatNames: sitting.map(({ own }) => own.name) },
      },
    );
  };

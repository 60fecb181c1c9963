import { cardOf, factsInForce, ruleSeats, type SessionState } from '@council/engine';
import type { Prisma } from '../generated/client';

function stancesOf(state: SessionState) {
  const { id: sessionId, rules } = state;
  return ruleSeats(state).flatMap(({ id, own }) => {
    const check = rules?.checks[id];
    // A seat that could check nothing has said nothing, and must not hide what it said before.
    if (!rules || !check || check.findings.unchecked.length === own.rules.length) return [];
    const { stance, fired, verdict } = cardOf(own, check, factsInForce(state));
    const finding = fired[0]?.description ?? verdict;
    return {
      sessionId,
      setId: rules.set.id,
      seatId: own.id,
      stance,
      finding,
      checkedAt: new Date(check.at),
    };
  });
}

export async function projectStances(tx: Prisma.TransactionClient, state: SessionState) {
  await tx.ruleStance.deleteMany({ where: { sessionId: state.id } });
  await tx.ruleStance.createMany({ data: stancesOf(state) });
}

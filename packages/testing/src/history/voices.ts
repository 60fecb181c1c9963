import type { Choice, ModelRequest } from '@council/engine';
import { defaultJson } from '../default-json';
import { critiqueReply, PLANS } from '../plans';
import type { Luck } from './luck';

// prettier-ignore
const CONCERNS = [
  'churn', 'the margin', 'support load', 'the migration', 'latency', 'the contract', 'hiring',
  'the security review', 'forecast accuracy', 'the rollback', 'data residency', 'the renewal season',
] as const;

/** What the seats of one session say. `pull` is how often a voice goes with the room. */
export function voicesOf(luck: Luck, topic: string, pull: number) {
  const { pick, chance } = luck;
  const anyOption = () => pick(['A', 'A', 'B', 'C']);
  const favourite = anyOption();
  const backed = new Map<string, string>();

  const sentence = () =>
    pick([
      `With ${topic}, ${pick(CONCERNS)} matters more than ${pick(CONCERNS)}.`,
      `We have no figure yet for ${pick(CONCERNS)}, and I would want one first.`,
      `Last time it was ${pick(CONCERNS)} that caught us out.`,
    ]);
  const speech = (sentences: number) => Array.from({ length: sentences }, sentence).join(' ');

  function position(voice: string): string {
    const held = backed.get(voice);
    backed.set(voice, chance(held ? pull : 0.2) ? favourite : (held ?? anyOption()));
    return backed.get(voice) ?? favourite;
  }

  function ballot(voice: string) {
    const isWon = (backed.get(voice) ?? favourite) === favourite;
    const against = pick<Choice>(['abstain', 'disagree', 'disagree', 'disagree', 'block']);
    return { choice: chance(isWon ? 0.88 : 0.4) ? 'agree' : against, reason: sentence() };
  }

  function reply(model: string, { schema }: ModelRequest): Record<string, unknown> {
    if (schema.name === 'ballot') return ballot(model);
    if (schema.name === 'critique') return critiqueReply(4, 4, 4, 4, pick([3, 4, 5]));
    if (['plan', 'replan', 'revision'].includes(schema.name)) {
      return chance(0.12) ? PLANS.vendor : pick([PLANS.shadow, PLANS.dashboard, PLANS.lean]);
    }
    const plain = defaultJson({ schema: schema.json, model });
    const own = {
      speech: speech(6),
      position: plain.position && position(model),
      changeMyMind: sentence(),
      coreAnswer: { text: sentence(), rating: pick(['same', 'overlapping', 'different']) },
      verdict: { rating: pick(['survived', 'survived', 'modified', 'modified', 'overturned']) },
    };
    const asked = Object.entries(own).filter(([field]) => field in plain);
    return { ...plain, ...Object.fromEntries(asked) };
  }

  return { speech, position, ballot, reply };
}

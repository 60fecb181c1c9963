import { TRIO } from '../cast';
import type { PlanMatter } from '../matter';
import { AGREE, type Voices } from './voices';

export function planVoices({ approach, rival, critique }: PlanMatter): Voices {
  const rivalOf = (model: string) => (model === TRIO.at(-1)?.model ? rival : undefined);

  function plan(model: string) {
    const { summary, steps } = rivalOf(model) ?? approach;
    return {
      speech: summary,
      steps: steps.map(([text, description, role, ...dependsOn], nth) => {
        return { number: nth + 1, text, description, role, dependsOn };
      }),
    };
  }

  const scores = { coverage: 4, feasibility: 4, dependencies: 5, missingContext: 4, ambiguity: 4 };
  return {
    answers: { plan, replan: plan, critique: () => ({ speech: critique, scores }) },
    ballot(model) {
      const own = rivalOf(model);
      return own ? { choice: 'disagree', reason: `I would still do this: ${own.summary}` } : AGREE;
    },
  };
}

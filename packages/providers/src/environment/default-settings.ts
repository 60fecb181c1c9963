import { PlanSettings, type Supply } from '@council/engine';
import { z } from 'zod';
import { readVariables, variable, type Env } from './variables';

const { mode, minProviders, drafts, reviseThreshold } = PlanSettings.shape;

/** `Number` alone would take "0x3" and "1e1". */
const inDigits = (figure: z.ZodType<number, number>) =>
  variable(
    z
      .string()
      .transform((typed) => (/^\d+$/.test(typed) ? Number(typed) : NaN))
      .pipe(figure),
  );

const PlanVariables = z.object({
  AI_COUNCIL_MODE: variable(mode.unwrap()),
  AI_COUNCIL_MIN_PROVIDERS: inDigits(minProviders.unwrap()),
  SELF_CONSISTENCY_N: inDigits(drafts.unwrap()),
  CRITIQUE_REVISE_THRESHOLD: inDigits(reviseThreshold.unwrap()),
});

export type DefaultSettings = NonNullable<Supply['defaultSettings']>;

export function defaultSettingsFromEnv(env: Env): DefaultSettings {
  const data = readVariables(PlanVariables, env);
  return {
    plan: {
      mode: data.AI_COUNCIL_MODE,
      minProviders: data.AI_COUNCIL_MIN_PROVIDERS,
      drafts: data.SELF_CONSISTENCY_N,
      reviseThreshold: data.CRITIQUE_REVISE_THRESHOLD,
    },
  };
}

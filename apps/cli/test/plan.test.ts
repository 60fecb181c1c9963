import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseCouncilFile, parseYaml, planOf } from '@council/engine';
import { critiqueReply, PLANS, startMockProvider } from '@council/testing';
import { afterAll, beforeEach, expect, test } from 'vitest';
import { builtCommand, ROOT } from './command';

const { run, save, council } = builtCommand();
const mock = await startMockProvider();
beforeEach(mock.reset);
afterAll(mock.close);

const EXAMPLE = parseYaml(readFileSync(join(ROOT, 'examples/plan.yaml'), 'utf8'));
const BARE = { question: EXAMPLE.question, protocol: 'plan' };
const TRANSCRIPT = ['--format', 'transcript'];

function script(byProvider = {}) {
  mock.reply(({ schemaName, provider }) => ({
    json:
      schemaName === 'critique'
        ? critiqueReply(4, 4, 4, 4, 3)
        : (byProvider[provider] ?? PLANS.shadow),
  }));
}

test('seats each provider that is set up, and going the longest way makes the calls that were estimated', async () => {
  script({ gemini: PLANS.vendor, compatible: PLANS.lean });
  const { code, stdout, stderr } = await run(EXAMPLE, ['--detail', 'all'], mock.env);
  const defaultModels = [
    ...new Set(mock.requests.map(({ provider, model }) => `${provider}/${model}`)),
  ];
  const { loads } = planOf(parseCouncilFile(EXAMPLE), { attended: false, defaultModels });

  expect([code, mock.requests.length, loads.reduce((sum, { calls }) => sum + calls, 0)]).toEqual([
    0, 18, 18,
  ]);
  expect(stderr).toMatch(/^Draft 3: Gemini \(gemini\/.*\) answered\.$/m);
  expect(stdout).toContain('6. **Switch billing** *(Engineer, after 3, 4, 5)* Move every account');
  expect(stdout).toMatch(/^\| Gemini .*\| Second round +\| 3 .*\| Outlier +\|$/m);
  expect(stdout).toMatch(/### Spend by provider[^#]*\| Gemini +\| 4 /);
  expect(stdout).toMatch(/^\*\*Gemini \(.*\)\*\*, draft 2$/m);
});

test('the environment sets the defaults, and a council’s settings overrule them', async () => {
  script();
  const env = {
    ...mock.env,
    AI_COUNCIL_MODE: ' Strict_Quorum ',
    AI_COUNCIL_MIN_PROVIDERS: '1',
    SELF_CONSISTENCY_N: '2',
    CRITIQUE_REVISE_THRESHOLD: '19',
  };
  const file = { ...BARE, model: 'openai/one' };
  const planFrom = async (input) => JSON.parse((await run(input, TRANSCRIPT, env)).stdout).plan;

  expect(await planFrom(file)).toMatchObject({
    mode: 'strict-quorum',
    winner: 'OpenAI',
    revised: false,
  });
  expect(mock.requests).toHaveLength(3);
  const settings = { mode: 'majority', minProviders: 2, drafts: 1, reviseThreshold: 20 };
  expect(await planFrom({ ...file, settings })).toMatchObject({ mode: 'majority', revised: true });
  expect(mock.requests).toHaveLength(3 + 3);
});

test('names each bad variable and each bad setting', async () => {
  const env = {
    AI_COUNCIL_MODE: 'vote',
    AI_COUNCIL_MIN_PROVIDERS: '0',
    SELF_CONSISTENCY_N: 'three',
    CRITIQUE_REVISE_THRESHOLD: '26',
  };
  const [variables, settings, chair] = await Promise.all([
    run(BARE, [], env),
    run({ ...BARE, settings: { drafts: 1.5, similarityThreshold: 60 } }),
    run({ ...BARE, chair: { model: 'openai/one' } }),
  ]);
  expect(variables.stderr).toMatch(
    /AI_COUNCIL_MODE must be one of majority, .*AI_COUNCIL_MIN_PROVIDERS must be .* 1 to 20\. SELF_CONSISTENCY_N must be .* 1 to 10\. CRITIQUE_REVISE_THRESHOLD must be .* 0 to 25\./,
  );
  expect(settings.stderr).toMatch(
    /settings.drafts: must be a whole.*\n.*settings.similarityThreshold: must be a number from 0 to 1/,
  );
  expect(chair.stderr).toContain('chair: cannot be set');
  expect([variables.code, settings.code, chair.code]).toEqual([2, 2, 2]);
});

test('with every provider down it concludes on the fallback, in a record that verifies', async () => {
  mock.reply(() => ({ fault: 'server-error' }));
  const { code, stdout, stderr } = await run(EXAMPLE, ['--format', 'record'], mock.env);
  expect(stderr).toMatch(/the fallback stands in\.\n4 of 4 seats are empty chairs/);
  expect([code, (await council(['verify', await save(stdout)])).code]).toEqual([0, 0]);
});

import type { Config } from '@council/api/operator';
import {
  FAILURE_CAUSES,
  plural,
  PROVIDER_NAMES,
  splitModelName,
  type Failure,
  type FailureCause,
  type Provider,
  type Tiers,
} from '@council/engine';
import {
  checkModel,
  defaultModels,
  listModels,
  openModel,
  REQUIRED_VARIABLE,
  type Connection,
} from '@council/providers';
import { about, type Finding } from './finding';

export interface SavedConnection {
  workspace: string;
  provider: Provider;
  /** Missing if its key cannot be decrypted. */
  connection?: Connection;
}

/** Where an operator or an admin changes each part of a connection. */
interface Knobs {
  key: string;
  url: string;
  model: string;
}

const variablesOf = (provider: Provider): Knobs =>
  provider === 'compatible'
    ? {
        key: 'COUNCIL_COMPATIBLE_KEY',
        url: 'COUNCIL_COMPATIBLE_URL',
        model: 'COUNCIL_COMPATIBLE_MODEL or a COUNCIL_MODEL_ variable',
      }
    : {
        key: REQUIRED_VARIABLE[provider],
        url: `${provider.toUpperCase()}_BASE_URL (if it is set)`,
        model: 'a COUNCIL_MODEL_ variable',
      };

const PAGE = 'that workspace’s Settings > Models';
const ON_THE_PAGE: Knobs = { key: PAGE, url: PAGE, model: PAGE };

function mendOf(cause: FailureCause, { key, url, model }: Knobs): string {
  const reach = `Check the address in ${url}, with its /v1 if it has one, and that this machine can reach it.`;
  const mends: Partial<Record<FailureCause, string>> = {
    'bad-key': `Put a current key in ${key}.`,
    'no-credit': 'Add credit to the account, or raise its spending limit.',
    'unknown-model': `Name a model that this account can use, in ${model}.`,
    'rate-limited': 'Try again in a minute, or raise the account’s rate limit.',
    'provider-error': 'Try again later.',
    'blocked-address': `Put the endpoint’s final address in ${url}. A private one that a workspace saved must be in COUNCIL_ALLOWED_ENDPOINTS.`,
    network: reach,
    stalled: reach,
  };
  return mends[cause] ?? `Check the address in ${url}, and that the model can reply in JSON.`;
}

export async function checkProviders(
  { connections, tiers }: Config,
  saved: SavedConnection[] | undefined,
  { call = false },
): Promise<Finding[]> {
  const fromEnvironment = Object.values(connections).map((connection) => {
    const { provider } = connection;
    return check(PROVIDER_NAMES[provider], connection, variablesOf(provider), { call, tiers });
  });
  const fromWorkspaces = (saved ?? []).map(async ({ workspace, provider, connection }) => {
    const subject = `${PROVIDER_NAMES[provider]}, in the workspace “${workspace}”`;
    if (connection) return check(subject, connection, ON_THE_PAGE, { call, tiers: {} });
    return [
      about(subject).fault('Its stored key cannot be decrypted.', `Save it again in ${PAGE}.`),
    ];
  });
  const findings = (await Promise.all([...fromEnvironment, ...fromWorkspaces])).flat();
  if (findings.length > 0) return findings;

  const text = saved ? 'None is connected, so AI seats are offline.' : 'The environment sets none.';
  const variables = Object.values(REQUIRED_VARIABLE).join(', ');
  return [
    about('Providers').note(text, `Connect one in Settings > Models, or set one of ${variables}.`),
  ];
}

/** A list of models costs nothing, but only a call shows an empty account or a closed model. */
async function check(
  subject: string,
  connection: Connection,
  knobs: Knobs,
  { call, tiers }: { call: boolean; tiers: Tiers },
): Promise<Finding[]> {
  const { ok, note, fault } = about(subject);
  const failed = (what: string, { cause, detail }: Failure) =>
    fault(
      `${what}: ${FAILURE_CAUSES[cause]}.${detail ? ` It said: ${detail}` : ''}`,
      mendOf(cause, knobs),
    );

  const { provider, defaultModel } = connection;
  const connections = { [provider]: connection };
  const listing = await listModels(connection);
  // An endpoint whose model is named need not list any.
  if ('failure' in listing && !(call && defaultModel))
    return [failed('It gave no list of models', listing.failure)];
  const listed = 'models' in listing ? listing.models : [];
  const inUse = new Set([
    ...(await defaultModels(connections)),
    ...Object.values(tiers).filter((name) => splitModelName(name).provider === provider),
  ]);
  if (inUse.size === 0) {
    return [
      fault(
        'It lists no model that can take a turn.',
        `Load one there, or name one in ${knobs.model}.`,
      ),
    ];
  }

  if (call) {
    return Promise.all(
      [...inUse].map(async (name) => {
        const { failure } = await checkModel(openModel(name, connections));
        return failure ? failed(`${name} gave no answer`, failure) : ok(`${name} answers.`);
      }),
    );
  }
  // Ollama lists "llama3.2" as "llama3.2:latest", and vendors may list a model only with its date.
  const unlisted = [...inUse].filter(
    (name) => !listed.some((id) => id.startsWith(splitModelName(name).id)),
  );
  return [
    ok(`It lists ${plural(listed.length, 'model')}. None was called.`),
    ...unlisted.map((name) =>
      note(
        `It does not list ${name}.`,
        `Try it with --call. If it fails, name another in ${knobs.model}.`,
      ),
    ),
  ];
}

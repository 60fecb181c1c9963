import { readConfig } from '@council/api';
import { Command, CouncilFile, LIMITS, RuleSet, SET_UPS } from '@council/engine';
import { Client, InMemoryTransport } from '@modelcontextprotocol/client';
import { z } from 'zod';
import { EXIT } from '../../apps/cli/src/exit';
import { createProgram } from '../../apps/cli/src/program';
import { SignOnVariables } from '../../packages/api/src/accounts/sign-on/settings';
import { MCP_PATH } from '../../packages/api/src/api-tokens/paths';
import { createMcpServer } from '../../packages/api/src/mcp/server';
import { openApiDocument } from '../../packages/api/src/rest/document';
import { Handshake } from '../../packages/api/src/rooms/serve-rooms';
import { SOCKET_PATH } from '../../packages/api/src/rooms/wire';
import { Environment } from '../../packages/api/src/server/config';
import { CAUSES } from '../../packages/api/src/webhook/causes';
import { Fields, Query } from '../../packages/api/src/webhook/message';
import { WEBHOOK_PATH } from '../../packages/api/src/webhook/route';
import { Draft } from '../../packages/council-engine/src/session/events';
import { flatten, type Entry, type Way } from './flatten';
import { toLines } from './lines';
import { objectOf, withExportsOf } from './types';

const schemaOf = (schema, io) => z.toJSONSchema(schema, { io, unrepresentable: 'any' });
const sent = (place: string, schema): Entry => [place, 'sent', schemaOf(schema, 'input')];
const fixed = (place: string, value): Entry => [place, 'given', { const: value }];

/** A type's members are pinned where the values use it, which is what says who sends them. */
function library(exported): Entry[] {
  const schemas = Object.fromEntries(
    Object.entries(exported).map(([name, { isValue, schema }]) => [
      name,
      isValue ? schema() : { type: 'type' },
    ]),
  );
  // A program can only pass on a session that it was given, so one may gain fields.
  schemas.CouncilError.parameters.properties[3].properties.session = { type: 'object' };
  return Object.entries(schemas).map(([name, schema]) => [name, 'given', schema]);
}

function commandLine(command, place = command.name()): Entry[] {
  const valueOf = ({ argChoices, defaultValue }, type = 'string') => ({
    type,
    enum: argChoices,
    ...(defaultValue !== undefined && { default: defaultValue }),
  });
  const flags = command.options.flatMap((flag) =>
    [flag.long, flag.short].filter(Boolean).map((name) => ({
      name,
      schema: valueOf(flag, flag.isBoolean() ? 'boolean' : 'string'),
      optional: !flag.mandatory,
    })),
  );
  const operands = command.registeredArguments.map((operand, at) => ({
    name: String(at + 1),
    schema: valueOf(operand),
    optional: !operand.required,
  }));
  return [
    [place, 'sent', objectOf([...flags, ...operands])],
    ...command.commands.flatMap((one) => commandLine(one, `${place} ${one.name()}`)),
  ];
}

function settings(): Entry[] {
  // The providers and the data folder look theirs up by name.
  const looked = new Set<string>();
  const get = (env, name) => (/^[A-Z]/.test(String(name)) && looked.add(name), env[name]);
  readConfig(new Proxy({ COUNCIL_SECRET: 'any secret will do here' }, { get }));
  return [
    ...[...looked].map((name): Entry => [name, 'sent', { type: 'string' }]),
    ...Object.entries(Environment.shape).map(([name, one]): Entry => [
      name,
      'sent',
      schemaOf(one, 'output'),
    ]),
    sent('single sign-on', SignOnVariables),
  ];
}

function rest() {
  const document = openApiDocument({ link: (path) => path });
  const bodies = (place: string, way: Way, { content = {} } = {}) =>
    Object.entries(content).map(([type, { schema = {} }]): Entry => [
      type === 'application/json' ? place : `${place} as ${type}`,
      way,
      schema,
    ]);

  function operation(route: string, { parameters = [], requestBody, responses, ...about }) {
    const inputs = parameters.map(({ name, schema, required, in: where }) => ({
      name: [where, name].join('.'),
      schema,
      optional: !required,
    }));
    const request = objectOf(inputs);
    request.required.push(...about.security[0].token.map((scope) => `the scope ${scope}`));
    if (requestBody?.required) request.required.push('a body');
    return [
      [`${route} request`, 'sent', request],
      fixed(`${route} id`, about.operationId),
      ...bodies(`${route} body`, 'sent', requestBody),
      ...bodies(`${route} reply`, 'given', responses[200]),
    ];
  }
  const routes = Object.entries(document.paths).flatMap(([path, methods]) =>
    Object.entries(methods).flatMap(([verb, one]) =>
      operation(`${verb.toUpperCase()} ${path}`, one),
    ),
  );
  const error: Entry = ['error', 'given', document.components.schemas.Error];
  return flatten([fixed('path', document.servers[0].url), error, ...routes], document);
}

async function mcp(): Promise<Entry[]> {
  const [near, far] = InMemoryTransport.createLinkedPair();
  const client = new Client({ name: 'surface', version: '1' });
  await Promise.all([createMcpServer({}).connect(far), client.connect(near)]);
  const { tools } = await client.listTools().finally(() => client.close());
  return [
    fixed('path', MCP_PATH),
    ...tools.flatMap(({ name, inputSchema, outputSchema = {} }): Entry[] => [
      [`${name} input`, 'sent', inputSchema],
      [`${name} output`, 'given', outputSchema],
    ]),
  ];
}

const socket = ({ ToServer, ToClient }): Entry[] => [
  fixed('path', SOCKET_PATH),
  sent('auth', Handshake),
  ['to server', 'given', ToServer.schema()],
  // A client listens for whichever it likes.
  ['to client', 'sent', { ...ToClient.schema(), required: [] }],
  sent('command', Command),
  ['event', 'given', schemaOf(Draft, 'output')],
];

const webhooks = ({ Payload }, { Receipt }): Entry[] => [
  ['outgoing', 'given', Payload.schema()],
  fixed('incoming path', WEBHOOK_PATH),
  sent('incoming body', Fields),
  sent('incoming query', Query),
  ['incoming reply', 'given', Receipt.schema()],
  ...Object.entries(CAUSES).map(([id, { status }]) => fixed(`incoming error ${id}`, status)),
];

/** A text's length is checked in code, where a schema does not show it. */
const limits = () =>
  Object.entries(LIMITS)
    .filter(([, most]) => typeof most === 'number')
    .map(([name, maximum]): Entry => [`limit ${name}`, 'sent', { type: 'integer', maximum }]);

/** All that a program can rely on today, as lines, by surface. */
export async function surfaces(): Promise<Record<string, string>> {
  const typed = withExportsOf(
    [
      'packages/library/src/index.ts',
      'packages/api/src/rooms/wire.ts',
      'packages/api/src/outgoing/payload.ts',
      'packages/api/src/webhook/receive.ts',
    ],
    (main, wire, outgoing, incoming) => ({
      library: flatten(library(main)),
      socket: flatten(socket(wire)),
      webhooks: flatten(webhooks(outgoing, incoming)),
    }),
  );
  const all = {
    ...typed,
    'command-line': flatten([
      ...commandLine(createProgram()),
      ...Object.entries(EXIT).map(([why, code]) => fixed(`exit when ${why}`, code)),
    ]),
    settings: flatten(settings()),
    rest: rest(),
    mcp: flatten(await mcp()),
    files: flatten([
      sent('council', CouncilFile),
      ...SET_UPS.map(({ id, settings: own }) => sent(`council.settings(${id})`, own)),
      sent('rule set', RuleSet),
      ...limits(),
    ]),
  };
  return Object.fromEntries(Object.entries(all).map(([name, facts]) => [name, toLines(facts)]));
}

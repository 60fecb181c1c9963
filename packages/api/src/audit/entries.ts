import { Direction, mapParts, Provider, Stance, type StoredEvent } from '@council/engine/view';
import { z } from 'zod';
import { Scope } from '../api-tokens/scopes';
import { Format, Topic } from '../outgoing/terms';
import { Cause } from '../webhook/causes';

/** No id that a client sends can hold a colon, so no session route can name a ledger. */
export const ledgerIdOf = (workspaceId: string) => `ledger:${workspaceId}`;

/** As in a session's log, `data` holds ids and figures, and `parts` names and prose. */
const kind = <Type extends string, Data extends z.ZodRawShape, Parts extends z.ZodRawShape>(
  type: Type,
  data: Data,
  parts: Parts,
) => z.object({ type: z.literal(type), data: z.object(data), parts: z.object(parts) });

const Role = z.enum(['admin', 'member', 'viewer']);
const personId = z.string();
const name = z.string();
const email = z.string();
const sessionId = z.string();
const webhookId = z.string();
/** Of a token: its last characters. */
const ending = z.string();
/** The caller's, on the network. */
const address = z.string();
const council = z.string();
const ruleSet = { setId: z.string(), version: z.int() };

/** Everything that a ledger records. A new kind needs a line here and its words in `wording.ts`. */
export const Entry = z.discriminatedUnion('type', [
  kind('workspace.created', {}, { name }),
  kind('workspace.newcomers-changed', { role: Role.nullable() }, {}),

  kind('invitation.created', { role: Role }, { email }),
  kind('invitation.revoked', {}, { email }),
  kind('member.joined', { role: Role }, { email }),
  kind('member.role-changed', { personId, from: Role, to: Role }, { name }),
  kind('member.removed', { personId, role: Role }, { name }),
  kind('member.signed-on', { role: Role }, { email }),
  kind('member.linked', { personId, passwordDropped: z.boolean() }, { name, issuer: z.string() }),
  kind('member.email-changed', { personId }, { name, email }),
  kind('member.password-reset', { personId }, { name }),

  kind(
    'connection.saved',
    { provider: Provider, key: z.enum(['added', 'replaced', 'kept', 'dropped', 'none']) },
    { origin: z.string().optional() },
  ),
  kind('connection.removed', { provider: Provider }, {}),

  kind('token.issued', { ending, replaces: ending.optional() }, { council }),
  kind('token.revoked', { ending }, {}),
  kind('token.council-changed', {}, { council }),

  kind(
    'api-token.created',
    { ending, scopes: z.array(Scope), expiresAt: z.iso.datetime().nullable() },
    { name },
  ),
  /** `personId` is its owner, who need not be the one who revoked it. */
  kind('api-token.revoked', { ending, personId }, { name, owner: name }),
  kind('api-token.convened', { ending, sessionId }, { name }),

  /** `digest` is the hash of what was asked, which is itself in the session's log. */
  kind('webhook.accepted', { sessionId, digest: z.string() }, { address, council }),
  kind('webhook.repeated', { sessionId }, { address }),
  kind('webhook.rejected', { cause: Cause }, { address }),
  kind(
    'webhook.counted',
    { since: z.iso.datetime(), causes: z.array(z.object({ cause: Cause, count: z.int() })) },
    {},
  ),

  kind(
    'outgoing.added',
    { webhookId, format: Format, topics: z.array(Topic) },
    { name, origin: z.string() },
  ),
  kind('outgoing.paused', { webhookId }, { name }),
  kind('outgoing.resumed', { webhookId }, { name }),
  kind('outgoing.gone', { webhookId }, { name }),
  kind('outgoing.removed', { webhookId }, { name }),
  kind('outgoing.tested', { webhookId }, { name }),
  kind('outgoing.resent', { webhookId, deliveryId: z.string() }, { name }),

  kind('rules.saved', ruleSet, { name, changes: z.array(z.string()) }),
  kind('rules.deleted', ruleSet, { name }),
  /** Only a Review has a direction. `seatNames` is in the order of `seats`, and `fired` holds rules' ids. */
  kind(
    'rules.checked',
    {
      ...ruleSet,
      sessionId,
      seats: z.array(
        z.object({ id: z.string(), stance: Stance.nullable(), fired: z.array(z.string()) }),
      ),
      direction: Direction.optional(),
    },
    { name, seatNames: z.array(name) },
  ),

  // Without whom a link is for: that may have to be redacted, and a ledger never is.
  kind('share.created', { sessionId, ending, expiresAt: z.iso.datetime().nullable() }, {}),
  kind('share.revoked', { sessionId, ending }, {}),

  /** `length` and `hash` are its signed head's, by which a copy of its log can be recognised. */
  kind('session.deleted', { sessionId, length: z.int(), hash: z.string() }, { reason: z.string() }),

  /** `signed` is how many entries the server's own signature still covered. */
  kind('ledger.damaged', { signed: z.int() }, {}),
]);
export type Entry = z.infer<typeof Entry>;

/** An entry that was altered, or is from a later release, may be of no known kind. */
export function readEntry({ type, data, parts: stored }: StoredEvent) {
  const parts = mapParts(stored, (part) => ('value' in part ? part.value : undefined));
  return {
    entry: Entry.safeParse({ type, data, parts }).data,
    actor: name.safeParse(parts.actor).data,
  };
}

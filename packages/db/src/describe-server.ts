import { z } from 'zod';
import { select, type Queryable } from './select';

const ServerFacts = z.object({
  version: z.int(),
  encoding: z.string(),
  isReadOnly: z.boolean(),
  mayCreate: z.boolean(),
});
export type ServerFacts = z.infer<typeof ServerFacts>;

/** What decides whether Council can keep its data there. */
export async function describeServer(db: Queryable): Promise<ServerFacts> {
  const [facts] = await select(
    db,
    z.unknown(),
    `SELECT current_setting('server_version_num')::int / 10000 AS version,
       current_setting('server_encoding') AS encoding,
       current_setting('transaction_read_only')::bool AS "isReadOnly",
       coalesce(has_schema_privilege(current_schema(), 'CREATE'), false) AS "mayCreate"`,
  );
  return ServerFacts.parse(facts);
}

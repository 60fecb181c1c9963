import pg from 'pg';
import { z } from 'zod';
import { MIGRATIONS_TABLE } from '../migrations';
import { select, type Queryable } from '../select';
import { Sequence } from './format';

export const quote = pg.escapeIdentifier;

/** Of `pg_class c`. An extension's tables come with the extension, and the migrations' with the migrations. */
const IS_OURS = `
  c.relnamespace = (SELECT oid FROM pg_namespace WHERE nspname = current_schema())
  AND c.relname NOT IN ('${MIGRATIONS_TABLE}', '${MIGRATIONS_TABLE}_id_seq')
  AND NOT EXISTS (SELECT FROM pg_depend WHERE objid = c.oid AND deptype = 'e')`;

const Table = z.object({
  name: z.string(),
  /** Without those that Postgres computes. */
  columns: z.array(z.object({ name: z.string(), type: z.string() })),
});
export type Table = z.infer<typeof Table>;

export const tablesIn = (db: Queryable): Promise<Table[]> =>
  select(
    db,
    Table,
    `SELECT c.relname AS name, json_agg(
       json_build_object('name', attname, 'type', format_type(atttypid, atttypmod)) ORDER BY attnum
     ) AS columns
     FROM pg_class c JOIN pg_attribute ON attrelid = c.oid
     WHERE c.relkind = 'r' AND ${IS_OURS} AND attnum > 0 AND NOT attisdropped AND attgenerated = ''
     GROUP BY c.relname ORDER BY c.relname`,
  );

/** Those that have given a number. */
export const sequencesIn = (db: Queryable) =>
  select(
    db,
    Sequence,
    `SELECT sequencename AS sequence, last_value::text AS value
     FROM pg_sequences JOIN pg_class c ON c.relname = sequencename
     WHERE schemaname = current_schema() AND ${IS_OURS} AND last_value IS NOT NULL`,
  );

export const foreignKeysIn = (db: Queryable) =>
  select(
    db,
    z.object({ table: z.string(), name: z.string(), definition: z.string() }),
    `SELECT c.relname AS table, conname AS name, pg_get_constraintdef(key.oid) AS definition
     FROM pg_constraint key JOIN pg_class c ON c.oid = conrelid
     WHERE contype = 'f' AND ${IS_OURS}`,
  );

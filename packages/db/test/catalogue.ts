/** A database's shape as a sorted list of facts, read from schema.prisma or from Postgres itself. */

const TYPES = {
  String: 'text',
  Int: 'integer',
  BigInt: 'bigint',
  Float: 'double precision',
  Boolean: 'boolean',
  Json: 'jsonb',
  Bytes: 'bytea',
  DateTime: 'timestamp(3) without time zone',
  'Int SmallInt': 'smallint',
  'DateTime Timestamptz(3)': 'timestamp(3) with time zone',
};

export function declaredFacts(schema) {
  const blocks = [
    ...schema.replace(/\/\/.*/g, '').matchAll(/^(model|enum) (\w+) \{([^}]*)\}/gm),
  ].map(([, kind, name, body]) => {
    const lines = body.trim().split(/\s*\n\s*/);
    const fields = lines
      .filter((line) => !line.startsWith('@@'))
      .map((line) => {
        const [field, type] = line.split(/\s+/);
        return { line, field, type, column: /@map\("(.*?)"\)/.exec(line)?.[1] ?? field };
      });
    return { kind, name, body, fields, table: /@@map\("(.*?)"\)/.exec(body)?.[1] ?? name };
  });
  const blockNamed = (name) => blocks.find((block) => block.name === name);
  const columns = ({ fields }, list) =>
    list
      .split(/, */)
      .map((name) => fields.find(({ field }) => field === name).column)
      .join(',');

  function* factsOf(block) {
    const { kind, table, fields, body } = block;
    if (kind === 'enum')
      return yield `enum ${table} ${fields.map(({ column }) => column).join(',')}`;

    for (const { line, type, column } of fields) {
      const base = /\w+/.exec(type)[0];
      const other = blockNamed(base);
      const [, from, to] = /fields: \[(.*?)\], references: \[(.*?)\]/.exec(line) ?? [];
      if (from)
        yield `foreign ${table}(${columns(block, from)}) ${other.table}(${columns(other, to)})`;
      if (other?.kind === 'model') continue;

      const native = /@db\.(\S+)/.exec(line)?.[1];
      const unsupported = /^Unsupported\("(\w+)"/.exec(type)?.[1];
      const sql = other?.table ?? unsupported ?? TYPES[native ? `${base} ${native}` : base];
      const given = /@default\((\w+(?:\(\))?)\)/.exec(line)?.[1];
      const initial = given && other ? `'${given}'::${sql}` : (given ?? 'none');
      const list = type.endsWith('[]') ? '[]' : '';
      yield `column ${table}.${column} ${sql}${list} ${type.endsWith('?') ? 'null' : 'not null'}, default ${initial}`;
      for (const [, key] of line.matchAll(/@(id|unique)\b/g)) yield `${key} ${table}(${column})`;
    }
    for (const [, key, list] of body.matchAll(/@@(id|unique|index)\(\[(.*?)\]/g)) {
      yield `${key} ${table}(${columns(block, list)})`;
    }
  }
  return blocks.flatMap((block) => [...factsOf(block)]).sort();
}

const names = (table, numbers) => `(
  SELECT string_agg(attname, ',' ORDER BY place)
  FROM unnest(${numbers}) WITH ORDINALITY AS key(attnum, place)
  JOIN pg_attribute USING (attnum) WHERE attrelid = ${table})`;

export async function migratedFacts(prisma) {
  const rows = await prisma.$queryRawUnsafe(`
    WITH tables AS (
      SELECT oid, relname FROM pg_class
      WHERE relnamespace = 'public'::regnamespace AND relkind = 'r' AND relname <> 'migrations')
    SELECT format('column %s.%s %s %s, default %s', relname, attname, format_type(atttypid, atttypmod),
      CASE WHEN attnotnull THEN 'not null' ELSE 'null' END,
      coalesce(pg_get_expr(adbin, adrelid), 'none')) AS fact
    FROM tables JOIN pg_attribute ON attrelid = tables.oid AND attnum > 0 AND NOT attisdropped
    LEFT JOIN pg_attrdef ON adrelid = attrelid AND adnum = attnum
    UNION ALL
    SELECT format('%s %s(%s)',
      CASE WHEN indisprimary THEN 'id' WHEN indisunique THEN 'unique' ELSE 'index' END,
      relname, ${names('indrelid', 'indkey::int2[]')})
    FROM tables JOIN pg_index ON indrelid = tables.oid
    UNION ALL
    SELECT format('foreign %s(%s) %s(%s)', relname, ${names('conrelid', 'conkey')},
      confrelid::regclass, ${names('confrelid', 'confkey')})
    FROM tables JOIN pg_constraint ON conrelid = tables.oid AND contype = 'f'
    UNION ALL
    SELECT format('enum %s %s', enumtypid::regtype, string_agg(enumlabel, ',' ORDER BY enumsortorder))
    FROM pg_enum GROUP BY enumtypid`);
  return rows.map(({ fact }) => fact).sort();
}

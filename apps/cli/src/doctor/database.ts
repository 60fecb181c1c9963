import { connectionsOf, type Config } from '@council/api/operator';
import {
  CannotOpenDatabase,
  DatabaseInUse,
  describeServer,
  NoDatabase,
  pendingMigrations,
  visitDatabase,
  type Connected,
  type PrismaClient,
  type ServerFacts,
} from '@council/db';
import { plural, Provider } from '@council/engine';
import type { Settings } from '../operating/settings';
import { causeOf, mendConnection } from './cause';
import { about, type Finding } from './finding';
import type { SavedConnection } from './providers';

const { ok, note, fault } = about('Database');

export interface DatabaseReport {
  findings: Finding[];
  /** Known only of the embedded database. */
  isInUse?: boolean;
  saved?: SavedConnection[];
}

const SIGN_IN =
  'Check the user and the password in DATABASE_URL, and that pg_hba.conf lets them in.';

/** By PostgreSQL's error code. */
const MENDS: Record<string, string> = {
  '28000': SIGN_IN,
  '28P01': SIGN_IN,
  '3D000': 'Create it with createdb, or correct its name in DATABASE_URL.',
  '42501': 'Make the user in DATABASE_URL the owner of the database and its tables.',
  '53300': 'Raise max_connections in PostgreSQL, or close other programs’ connections.',
};

export async function checkDatabase(settings: Settings): Promise<DatabaseReport> {
  const { place } = settings;
  try {
    return await visitDatabase(place, (database) => look(database, settings));
  } catch (error) {
    if (error instanceof NoDatabase)
      return { findings: [notSetUp(`Embedded in ${place.dataFolder}`)] };
    if (error instanceof DatabaseInUse) {
      const text = `Embedded in ${place.dataFolder}, and in use by another Council process, so it was not opened.`;
      const mend = 'To check the providers that workspaces saved, press Test in Settings > Models.';
      return { findings: [note(text, mend)], isInUse: true };
    }
    const { code, message } = causeOf(error);
    const mend = place.url
      ? (MENDS[code] ?? (/password/.test(message) ? SIGN_IN : mendConnection(code, 'DATABASE_URL')))
      : `Check that this user owns ${place.dataFolder}. If its files are damaged, restore a backup into a new folder.`;
    return { findings: [fault(`It could not be read: ${message}.`, mend)] };
  }
}

const notSetUp = (where: string) =>
  note(
    `${where}, and not set up yet.`,
    'A first start sets it up. If you expected data, set COUNCIL_DATA_DIR and DATABASE_URL as the server has them.',
  );

async function look({ pool, prisma }: Connected, settings: Settings): Promise<DatabaseReport> {
  const { place, config } = settings;
  const facts = await describeServer(pool);
  const unfit = unfitness(facts);
  if (unfit.length > 0) return { findings: unfit };

  const where = place.url
    ? `PostgreSQL ${facts.version} at DATABASE_URL`
    : `Embedded in ${place.dataFolder}`;
  try {
    const pending = await pendingMigrations(pool, place, config.keys.fingerprint);
    if (pending.length > 0) {
      const text = `${where}, and ${plural(pending.length, 'migration')} behind this release.`;
      return { findings: [note(text, 'The next start migrates it. Run council backup first.')] };
    }
  } catch (error) {
    if (error instanceof NoDatabase) return { findings: [notSetUp(where)] };
    if (!(error instanceof CannotOpenDatabase)) throw error;
    return { findings: [fault(`${where}, but the server would refuse it.`, error.message)] };
  }

  const workspaces = plural(await prisma.workspace.count(), 'workspace');
  return {
    findings: [ok(`${where}, up to date, with ${workspaces}. The secret is its own.`)],
    saved: await savedConnections(prisma, config),
  };
}

function unfitness({ encoding, isReadOnly, mayCreate }: ServerFacts): Finding[] {
  const findings: Finding[] = [];
  if (encoding !== 'UTF8') {
    const mend =
      'Create one with createdb --encoding UTF8 --template template0, and move any data with council backup and council restore.';
    findings.push(fault(`Its encoding is ${encoding}, and Council needs UTF8.`, mend));
  }
  if (isReadOnly) {
    findings.push(
      fault('It is read-only.', 'Point DATABASE_URL at the primary, not at a replica.'),
    );
  }
  if (!mayCreate) {
    const mend = 'Make that user its owner: ALTER DATABASE name OWNER TO user';
    findings.push(
      fault('The user in DATABASE_URL may not create tables, which migrations do.', mend),
    );
  }
  return findings;
}

async function savedConnections(prisma: PrismaClient, config: Config): Promise<SavedConnection[]> {
  const workspaces = await prisma.workspace.findMany({
    where: { connections: { some: {} } },
    include: { connections: { select: { provider: true }, orderBy: { provider: 'asc' } } },
    orderBy: { name: 'asc' },
  });
  const saved: SavedConnection[] = [];
  for (const { id, name: workspace, connections: rows } of workspaces) {
    const connections = await connectionsOf({ prisma, config }, id);
    for (const provider of rows.map((row) => Provider.parse(row.provider))) {
      saved.push({ workspace, provider, connection: connections[provider] });
    }
  }
  return saved;
}

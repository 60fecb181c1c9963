import { Argument, Command } from 'commander';
import { z } from 'zod';
import { analytics, FEWEST_SESSIONS } from './analytics/analytics';
import type { Benchmark } from './benchmark';
import { capacity } from './rooms/capacity';
import { memory } from './rooms/memory';
import { phase } from './rooms/phase';
import { post } from './rooms/post';
import { relay } from './rooms/relay';
import { takeover } from './rooms/takeover';
import { typing } from './rooms/typing';
import { turns } from './turns/turns';

const BENCHMARKS: Record<string, Benchmark> = {
  turns,
  post,
  relay,
  phase,
  takeover,
  memory,
  typing,
  capacity,
  analytics,
};
const Size = z.coerce.number().int().min(FEWEST_SESSIONS);

await new Command('npm run bench --')
  .description('Runs the benchmarks, and exits 1 if any misses a target.')
  .addArgument(new Argument('[names...]', 'only these').choices(Object.keys(BENCHMARKS)))
  .option('--sessions <count>', 'a smaller history for analytics, for a quick look', '10000')
  .action(async (names: string[], options: { sessions: string }, command: Command) => {
    const sessions =
      Size.safeParse(options.sessions).data ??
      command.error(`--sessions must be a whole number, ${FEWEST_SESSIONS} or more.`, {
        exitCode: 2,
      });
    const postgresUrl = z.url().parse(process.env.COUNCIL_TEST_DATABASE_URL);
    const redisUrl = z.url().parse(process.env.COUNCIL_TEST_REDIS_URL);

    const misses: string[] = [];
    for (const [name, run] of Object.entries(BENCHMARKS)) {
      if (names.length > 0 && !names.includes(name)) continue;
      console.log(`\n== ${name}`);
      misses.push(...(await run({ postgresUrl, redisUrl, sessions })));
    }
    console.log(misses.length > 0 ? `\nMissed:\n${misses.join('\n')}` : '\nEvery target was met.');
    if (misses.length > 0) process.exitCode = 1;
  })
  .parseAsync();

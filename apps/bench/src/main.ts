import { Argument, Command } from 'commander';
import { z } from 'zod';
import { analytics, FEWEST_SESSIONS } from './analytics/analytics';
import type { Benchmark } from './benchmark';

const BENCHMARKS: Record<string, Benchmark> = { analytics };
const Size = z.coerce.number().int().min(FEWEST_SESSIONS);

await new Command('npm run bench --')
  .description('Runs the benchmarks, and exits 1 if any misses a target.')
  .addArgument(new Argument('[name]', 'only this one').choices(Object.keys(BENCHMARKS)))
  .option('--sessions <count>', 'a smaller history, for a quick look', '10000')
  .action(async (name: string | undefined, options: { sessions: string }, command: Command) => {
    const sessions =
      Size.safeParse(options.sessions).data ??
      command.error(`--sessions must be a whole number, ${FEWEST_SESSIONS} or more.`, {
        exitCode: 2,
      });
    const postgresUrl = z.url().parse(process.env.COUNCIL_TEST_DATABASE_URL);
    for (const [one, run] of Object.entries(BENCHMARKS)) {
      if (name && name !== one) continue;
      const misses = await run({ postgresUrl, sessions });
      console.log(
        misses.length > 0 ? `\nMissed:\n${misses.join('\n')}` : '\nEvery target was met.',
      );
      if (misses.length > 0) process.exitCode = 1;
    }
  })
  .parseAsync();

import { Detail, SignedHead } from '@council/engine';
import { Command, CommanderError, InvalidArgumentError, Option } from 'commander';
import { EXIT } from './exit';
import { FORMATS, run, type RunOptions } from './run';
import { allowClosedPipes } from './terminal';
import { verify } from './verify';

function publicKey(typed: string): string {
  const { data } = SignedHead.shape.publicKey.safeParse(typed.trim());
  if (!data) throw new InvalidArgumentError('A public key is 64 hexadecimal digits.');
  return data;
}

const program = new Command('council')
  .description('AI seats take turns on one question, and the record keeps their dissent.')
  .showHelpAfterError('Add --help to see how the command is used.')
  .exitOverride();

// Actions set the exit code and return: `process.exit` would cut off output that a pipe still holds.
program
  .command('run')
  .description('hold a session, with no server and no database')
  .argument('<FILE>', 'a council file, in JSON or YAML')
  .addOption(new Option('--format <FORMAT>', 'what to print').choices(FORMATS).default('markdown'))
  .addOption(
    new Option(
      '--detail <DETAIL>',
      'how much Markdown (default: what the question asks for, or "result")',
    ).choices(Detail.options),
  )
  .option('--rules <FILE>', 'a rule set, as the app exports it, in place of the council’s')
  .action(async (file: string, options: RunOptions) => {
    process.exitCode = await run(file, options);
  });

program
  .command('verify')
  .description('check a signed log, offline')
  .argument('<FILE>', 'a signed log, such as run --format record writes')
  .option('--key <KEY>', 'the public key that should have signed it, in hex', publicKey)
  .action(async (file: string, options: { key?: string }) => {
    process.exitCode = await verify(file, options);
  });

allowClosedPipes();
try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof CommanderError)) throw error;
  process.exitCode = error.exitCode === 0 ? EXIT.done : EXIT.badInput;
}

import { Command, CommanderError } from 'commander';
import { EXIT } from './exit';
import { defineOperating } from './operating/commands';
import { defineRun } from './run';
import { defineServe } from './serve';
import { allowClosedPipes } from './terminal';
import { defineVerify } from './verify';
import { version } from './version';

/** As a path, an empty argument would name the current folder. */
function refuseEmpty(_program: Command, command: Command): void {
  if ([command.args, Object.values(command.opts())].flat(2).includes('')) {
    command.error('error: an argument is empty. If it comes from a variable, set that.');
  }
}

const program = new Command('council')
  .description('AI seats take turns on one question, and the record keeps their dissent.')
  .version(version)
  .hook('preAction', refuseEmpty)
  .showHelpAfterError('Add --help to see how the command is used.')
  .exitOverride();

// Actions set the exit code and return: `process.exit` would cut off output that a pipe still holds.
defineServe(program);
defineRun(program);
defineVerify(program);
defineOperating(program);

allowClosedPipes();
try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof CommanderError)) throw error;
  process.exitCode = error.exitCode === 0 ? EXIT.done : EXIT.badInput;
}

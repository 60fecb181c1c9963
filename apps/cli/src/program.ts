import { Command } from 'commander';
import { defineOperating } from './operating/commands';
import { defineRun } from './run';
import { defineServe } from './serve';
import { defineVerify } from './verify';
import { version } from './version';

/** As a path, an empty argument would name the current folder. */
function refuseEmpty(_program: Command, command: Command): void {
  if ([command.args, Object.values(command.opts())].flat(2).includes('')) {
    command.error('error: an argument is empty. If it comes from a variable, set that.');
  }
}

export function createProgram(): Command {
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
  return program;
}

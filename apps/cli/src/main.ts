import { CommanderError } from 'commander';
import { EXIT } from './exit';
import { createProgram } from './program';
import { allowClosedPipes } from './terminal';

allowClosedPipes();
try {
  await createProgram().parseAsync();
} catch (error) {
  if (!(error instanceof CommanderError)) throw error;
  process.exitCode = error.exitCode === 0 ? EXIT.done : EXIT.badInput;
}

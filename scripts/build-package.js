// npm's `prepare`, which is the only script that it runs before it packs a git URL's clone.
import { realpathSync } from 'node:fs';
import { buildQuietly, root } from './prepare.js';

const { npm_command: command, npm_config_local_prefix: calledIn = root } = process.env;

// npm prepares a clone with a second `npm install`. That one inherits --global, and so puts a link
// to the clone, which is about to be deleted, in the place of the package.
if (process.env._PACOTE_NO_PREPARE_ && process.env.npm_config_global === 'true') {
  console.error(
    'npm cannot install Council globally from a git URL. Run `npm pack` with that URL, and install the tarball that it makes.',
  );
  process.exit(1);
}

// npm also runs this after every install in the checkout, where nobody has asked for a build.
const isElsewhere = realpathSync(calledIn) !== realpathSync(root);
if (command === 'pack' || isElsewhere) buildQuietly();

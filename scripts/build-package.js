// npm's `prepare`, which is the only script that it runs before it packs a git URL's clone.
import { realpathSync } from 'node:fs';
import { buildQuietly, root } from './prepare.js';

const { npm_command: command, npm_config_local_prefix: calledIn = root } = process.env;

// npm also runs it after every install in the checkout, where nobody has asked for a build.
const isElsewhere = realpathSync(calledIn) !== realpathSync(root);
if (command === 'pack' || isElsewhere) buildQuietly();

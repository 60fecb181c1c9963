import { readFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { dependencies } from '../../package.json';

const path = (relative) => fileURLToPath(new URL(relative, import.meta.url));
export const NODE_PROGRAM = path('../dist/child.js');

/** Has the driver take every repeated command for a new one, which the checks must notice. */
const forgetful = {
  name: 'forgetful',
  setup({ onLoad }) {
    onLoad({ filter: /driver[/\\]driver\.ts$/ }, async (file) => {
      const source = await readFile(file.path, 'utf8');
      const check = 'event.command === id';
      if (!source.includes(check)) throw new Error('The duplicate check has moved.');
      // Under a new id, since the database would refuse a second event under the same one.
      const contents = source
        .replace(check, 'false')
        .replace('command: id', 'command: `${id}-${Math.random()}`');
      return { contents, loader: 'ts' };
    });
  },
};

/** A killed node is replaced several times a run, and a bundle starts in a fraction of the time. */
export default async function bundleNode() {
  await build({
    entryPoints: [path('../../packages/api/test/harness/child.ts')],
    outdir: path('../dist'),
    bundle: true,
    splitting: true,
    format: 'esm',
    platform: 'node',
    external: Object.keys(dependencies),
    plugins: process.env.COUNCIL_TEST_BREAK ? [forgetful] : [],
  });
}

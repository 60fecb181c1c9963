// Usage, from a workspace: node ../../scripts/bundle.js [--with-packages] ENTRY...
import { rm } from 'node:fs/promises';
import { parseArgs } from 'node:util';
import { build } from 'esbuild';

/** Workspaces export TypeScript, which Node cannot load. Every other package stays in node_modules. */
const onlyWorkspaces = {
  name: 'only-workspaces',
  setup({ onResolve }) {
    onResolve({ filter: /^[^.]/ }, ({ path, kind }) =>
      kind === 'entry-point' || path.startsWith('@council/') ? undefined : { path, external: true },
    );
  },
};

/** Loads in half the time. */
const withPackages = {
  // These read their own files or load native code, which a bundle would leave behind.
  external: [
    '@electric-sql/*',
    '@node-rs/argon2',
    '@prisma/*',
    'fs-native-extensions',
    'node-pg-migrate',
    'pg',
    'socket.io-client',
  ],
  // CommonJS packages require Node's own modules, which an ES module cannot do unaided.
  banner: {
    js: "const require = process.getBuiltinModule('module').createRequire(import.meta.url);",
  },
};

const { values: flags, positionals: entryPoints } = parseArgs({
  options: { 'with-packages': { type: 'boolean' } },
  allowPositionals: true,
});
if (entryPoints.length === 0) {
  console.error('Name the entry file: node scripts/bundle.js ENTRY');
  process.exit(2);
}

// Chunks are named by their content, so old ones would pile up.
await rm('dist', { recursive: true, force: true });
await build({
  entryPoints,
  outdir: 'dist',
  // Side by side, wherever their sources are, so that a server finds its worker.
  entryNames: '[name]',
  bundle: true,
  // Keeps dynamic imports lazy, so that a provider's SDK loads only when it is called.
  splitting: true,
  format: 'esm',
  platform: 'node',
  target: 'node20.19',
  ...(flags['with-packages'] ? withPackages : { plugins: [onlyWorkspaces], sourcemap: true }),
}).catch((error) => {
  // esbuild has already printed its own errors.
  if (!error.errors) throw error;
  process.exitCode = 1;
});

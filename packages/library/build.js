// Writes index.js and its types, as one index.d.ts, to `dist` in the current folder.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Extractor, ExtractorConfig } from '@microsoft/api-extractor';

const here = (path) => fileURLToPath(new URL(path, import.meta.url));
const node = (...args) => execFileSync(process.execPath, args, { stdio: 'inherit' });
// Not in `dist`: under a node_modules they would be taken for another package's, and left unrolled.
const declarations = mkdtempSync(join(tmpdir(), 'council-types-'));
const entry = join(declarations, 'index.d.ts');

node(here('../../scripts/bundle.js'), here('src/index.ts'));
node(
  here('../../node_modules/.bin/tsc'),
  '-p',
  here('tsconfig.build.json'),
  '--outDir',
  declarations,
);

const config = ExtractorConfig.prepare({
  packageJsonFullPath: here('package.json'),
  configObjectFullPath: undefined,
  configObject: {
    projectFolder: here('.'),
    mainEntryPointFilePath: entry,
    newlineKind: 'lf',
    compiler: {
      overrideTsconfig: { files: [entry], compilerOptions: { strict: true, skipLibCheck: true } },
    },
    dtsRollup: { enabled: true, untrimmedFilePath: resolve('dist/index.d.ts') },
    // The engine's types are free to change, so none may show through.
    messages: {
      extractorMessageReporting: {
        'ae-forgotten-export': { logLevel: 'error' },
        'ae-wrong-input-file-type': { logLevel: 'error' },
      },
    },
  },
});
const { succeeded } = Extractor.invoke(config);
rmSync(declarations, { recursive: true });
if (!succeeded) process.exitCode = 1;

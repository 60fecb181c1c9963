import { execSync } from 'node:child_process';

// Generating the client never runs Prisma's native schema engine, but downloads it unless this
// names some executable. Set it nowhere else: it makes `prisma migrate diff` pass falsely.
execSync('prisma generate --schema ../../prisma/schema.prisma', {
  stdio: 'inherit',
  env: { ...process.env, PRISMA_SCHEMA_ENGINE_BINARY: process.execPath, CHECKPOINT_DISABLE: '1' },
});

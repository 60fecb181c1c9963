import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { connect } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { examplesIn } from '@council/testing';
import { expect } from '@playwright/test';
import { generate } from 'selfsigned';

const SCRATCH = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'];

/** The manual's own configuration, on loopback, with a self-signed certificate for council.test. */
export async function startNginx(port: number, councilPort: number) {
  const folder = await mkdtemp(join(tmpdir(), 'council-nginx-'));
  const keys = await generate([{ name: 'commonName', value: 'council.test' }], { keyType: 'ec' });
  await writeFile(join(folder, 'fullchain.pem'), keys.cert);
  await writeFile(join(folder, 'privkey.pem'), keys.private);

  const site = examplesIn('docs/operators/proxy.md', 'nginx')[0]
    .replace('listen 443', `listen 127.0.0.1:${port}`)
    .replace('127.0.0.1:3000', `127.0.0.1:${councilPort}`)
    .replace('council.example.com', 'council.test')
    .replaceAll(/\/etc\/ssl\/council|\/var\/log\/nginx/g, folder);
  const scratch = SCRATCH.map((kind) => `${kind}_temp_path ${kind};`).join(' ');
  await writeFile(
    join(folder, 'nginx.conf'),
    `daemon off; master_process off; pid pid; events {} http { ${scratch}\n${site} }`,
  );

  const nginx = spawn('nginx', ['-p', folder, '-c', 'nginx.conf', '-e', 'stderr'], {
    // Debian keeps it off an ordinary user's PATH.
    env: { PATH: `${process.env.PATH}:/usr/sbin` },
    stdio: 'inherit',
  });
  await once(nginx, 'spawn');
  const exited = once(nginx, 'exit');
  await expect(() => once(connect(port, '127.0.0.1').end(), 'connect')).toPass({ timeout: 20_000 });

  return {
    accessLog: () => readFile(join(folder, 'council.log'), 'utf8'),
    async remove() {
      nginx.kill();
      await exited;
      await rm(folder, { recursive: true });
    },
  };
}

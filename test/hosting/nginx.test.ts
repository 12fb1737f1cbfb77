import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium } from 'playwright-core';
import { expect, it, onTestFinished } from 'vitest';
import { chromiumPath, onPath } from '../../tools/chromium';

import { followMainPath } from '../support/main-path';
import { builtSite } from '../support/site-server';

async function freePort() {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address();
  await once(probe.close(), 'close');
  return port;
}

it('works behind nginx under a sub-path, with the configuration in the docs', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'holdup-nginx-'));
  cpSync(builtSite(), join(folder, 'holdup'), { recursive: true });
  for (const each of [folder, join(folder, 'holdup')]) chmodSync(each, 0o755);
  const [, location] = /```nginx\n([^]*?)```/.exec(readFileSync('docs/hosting.md', 'utf8'));
  const port = await freePort();
  const temporary = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map(
    (name) => `${name}_temp_path ${folder}/${name};`,
  );
  writeFileSync(
    join(folder, 'nginx.conf'),
    `daemon off; pid ${folder}/pid; error_log stderr; events {}
     http { include /etc/nginx/mime.types; access_log off; ${temporary.join(' ')}
       server { listen 127.0.0.1:${port}; ${location.replace('/srv/www', folder)} } }`,
  );
  const nginx = spawn(onPath('nginx') ?? '/usr/sbin/nginx', ['-c', join(folder, 'nginx.conf')], {
    stdio: 'inherit',
  });
  const browser = await chromium.launch({ executablePath: chromiumPath() });
  onTestFinished(async () => {
    await browser.close();
    nginx.kill();
    rmSync(folder, { recursive: true });
  });

  const url = `http://127.0.0.1:${port}/holdup/`;
  await expect.poll(() => fetch(url).then(({ headers }) => headers.get('cache-control'))).toBe('no-cache');
  await followMainPath(await browser.newContext(), url);
});

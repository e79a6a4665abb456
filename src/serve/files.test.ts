import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer, get } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { serveFiles } from './files';

const PAGE = 'The arcade, more than ten bytes of it';
const folder = mkdtempSync(join(tmpdir(), 'highwater-'));
writeFileSync(join(folder, 'index.html'), PAGE);
writeFileSync(join(folder, 'large.js'), Buffer.alloc(30e6));
const server = createServer(serveFiles(folder)).listen(0, '127.0.0.1');
await once(server, 'listening');
const address = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
afterAll(() => {
  server.close();
  rmSync(folder, { recursive: true });
});

test.each(['bytes=10-5', 'bytes=-5', 'bytes=0-99999999999999999999', 'pages'])(
  'Range: %s gets the file',
  async (range) => {
    const response = await fetch(address, { headers: { range } });
    expect([response.status, await response.text()]).toEqual([200, PAGE]);
  },
);

test.each(['/%', '/%00', '//', '/index.html/x', `/${'a'.repeat(5000)}`])('odd address %# is answered', async (path) => {
  expect([200, 404]).toContain((await fetch(address + path)).status);
});

test.each([
  ['%23/', '#/'],
  ['%23/challenge/1a-B_z', '#/challenge/1a-B_z'],
  ['index.html%23/daily', '#/daily'],
  ['%23/games/flappy/play?seed=a%26b/c', '#/games/flappy/play?seed=a%26b/c'],
  ['%23%2Fgames%2Fflappy%2Fplay%3Fseed%3Da%2526b', '#/games/flappy/play?seed=a%26b'],
])('the rewritten link %s leads to %s, in whatever folder', async (rewritten, meant) => {
  const { status, headers } = await fetch(`${address}/${rewritten}`, { redirect: 'manual' });
  const folderUrl = `${address}/pier/`;
  expect([status, new URL(headers.get('location') ?? '', folderUrl + rewritten).href]).toEqual([
    302,
    folderUrl + meant,
  ]);
});

test('a download that is given up closes its file', async () => {
  const closed = new Promise((resolve) =>
    server.prependOnceListener('request', (_, response) => response.on('pipe', (file) => file.on('close', resolve))),
  );
  get(`${address}/large.js`, (response) => response.destroy());
  await expect(closed).resolves.toBeUndefined();
});

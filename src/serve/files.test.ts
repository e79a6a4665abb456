import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { get } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { renderUnicodeCompact } from 'uqr';
import { afterAll, expect, test } from 'vitest';
import { createArcadeServer } from './files';
import { greeting, networkUrls, ownUrl } from './network';

const PAGE = 'The arcade, more than ten bytes of it';
const folder = mkdtempSync(join(tmpdir(), 'highwater-'));
writeFileSync(join(folder, 'index.html'), PAGE);
writeFileSync(join(folder, 'large.js'), Buffer.alloc(30e6));
const server = createArcadeServer(folder, () => ['http://192.168.1.20:4747/']).listen(0, '127.0.0.1');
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

test('the longest link is led on too', async () => {
  const route = `/challenge/${'a'.repeat(60_000)}`;
  const [response] = await once(get(`${address}/%23${route}`, { maxHeaderSize: 1e5 }), 'response');
  expect([response.statusCode, response.headers.location]).toEqual([302, `./../../#${route}`]);
});

test('a page on this computer is told where other devices reach it', async () => {
  expect(await (await fetch(`${address}/network.json`)).json()).toEqual({ addresses: ['http://192.168.1.20:4747/'] });
});

test('another device is not', async () => {
  server.prependOnceListener('request', ({ socket }) =>
    Object.defineProperty(socket, 'remoteAddress', { value: '192.168.1.7' }),
  );
  const [response] = await once(get(`${address}/network.json`, { agent: false }), 'response');
  expect(response.statusCode).toBe(404);
});

const v4 = (ip: string, internal = false) => ({ address: ip, family: 'IPv4' as const, internal });
const INTERFACES = {
  lo: [v4('127.0.0.1', true)],
  docker0: [v4('172.17.0.1')],
  eth0: [v4('169.254.3.4'), v4('10.0.0.5')],
  wlan0: [{ address: 'fe80::1', family: 'IPv6' as const, internal: false }, v4('192.168.1.20')],
};

test.each([
  ['0.0.0.0', ['192.168.1.20', '10.0.0.5', '172.17.0.1']],
  ['10.0.0.5', ['10.0.0.5']],
  ['127.0.0.1', []],
  ['::1', []],
])('a server on %s is reached at %j', (host, hosts) => {
  expect(networkUrls(host, 80, INTERFACES)).toEqual(hosts.map((each) => `http://${each}:80/`));
});

test('the command prints those addresses, and the first as a QR code', () => {
  const home = 'http://192.168.1.20:80/';
  const [first, second, ...code] = stripVTControlCharacters(greeting(ownUrl('0.0.0.0', 80), [home])).split('\n');
  expect([first, second]).toEqual(['Highwater Arcade is open at http://127.0.0.1:80/', `On your network: ${home}`]);
  expect(code.join('\n')).toBe(renderUnicodeCompact(home, { border: 4 }));
  expect(greeting(ownUrl('::1', 80), [])).toMatch(/\[::1\]:80\/\n.*--host 0\.0\.0\.0/);
});

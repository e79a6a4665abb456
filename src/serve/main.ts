#!/usr/bin/env node
import { existsSync, readFileSync } from 'node:fs';
import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { createArcadeServer } from './files';
import { greeting, networkUrls, ownUrl } from './network';

const DEFAULT_HOST = '127.0.0.1';
const DEFAULT_PORT = 4747;

const HELP = `Serves Highwater Arcade, and prints its address.

Usage: highwater-arcade [options]

  --port <number>   the port to listen on (default ${DEFAULT_PORT}; 0 takes any free one)
  --host <address>  the address to listen on (default ${DEFAULT_HOST}; 0.0.0.0 opens it to your network)
  --version         print the version
  --help            print this help

Browsers keep scores by address, so use the same host and port each time.`;

const inPackage = (path: string): string => fileURLToPath(new URL(`../${path}`, import.meta.url));

function fail(message: string): never {
  console.error(`highwater-arcade: ${message}`);
  process.exit(1);
}

function readOptions() {
  try {
    return parseArgs({
      options: {
        port: { type: 'string', default: String(DEFAULT_PORT) },
        host: { type: 'string', default: DEFAULT_HOST },
        help: { type: 'boolean', short: 'h' },
        version: { type: 'boolean', short: 'v' },
      },
    }).values;
  } catch (error) {
    return fail(`${(error as Error).message}\nSee highwater-arcade --help.`);
  }
}

function explain(error: NodeJS.ErrnoException, host: string, port: number): string {
  if (error.code === 'EADDRINUSE') {
    return `port ${port} is already in use on ${host}. If the arcade is running there, just open it. Scores belong to an address, so it will not move by itself: free the port, or choose another with --port.`;
  }
  if (error.code === 'EACCES') return `this user may not listen on port ${port}. Choose one above 1023 with --port.`;
  return `cannot listen on ${host}, port ${port}: ${error.message}`;
}

function serve(host: string, portText: string): void {
  const port = Number(portText);
  if (!/^\d+$/.test(portText) || port > 65535) fail(`--port takes a whole number from 0 to 65535, not “${portText}”.`);
  if (!host) fail('--host takes an address, such as 127.0.0.1.');
  if (!existsSync(inPackage('dist/index.html'))) fail('the app has not been built. Run `npm run build` first.');
  const bound = (): number => (server.address() as AddressInfo).port;
  const others = (): string[] => networkUrls(host, bound(), networkInterfaces());
  const server = createArcadeServer(inPackage('dist'), others);
  server.on('error', (error) => fail(explain(error, host, port)));
  server.listen(port, host, () => console.log(greeting(ownUrl(host, bound()), others())));
}

const options = readOptions();
if (options.help) console.log(HELP);
else if (options.version)
  console.log((JSON.parse(readFileSync(inPackage('package.json'), 'utf8')) as { version: string }).version);
else serve(options.host, options.port);

import { createServer, type Server } from 'node:http';
import sirv from 'sirv';
import { isLoopback } from './network';

/** Room for the longest link, with its `#` and more escaped. */
const MAX_HEAD_BYTES = 200_000;

/** Some mail programs turn a link's `#` into `%23`, which makes its route a path. Returns the address that was meant. */
function restoreHash(url: string): string | undefined {
  const [, slash, rest] = /^\/(?:index\.html)?%23(\/|%2F)(.*)$/i.exec(url) ?? [];
  if (rest === undefined) return undefined;
  const route = slash === '/' ? rest : rest.replace(/%(2F|3F|3D|26|25)/gi, decodeURIComponent);
  // It is relative, so that it holds behind a proxy that serves the arcade from a folder.
  const depth = url.replace(/\?.*/, '').split('/').length - 2;
  return `./${'../'.repeat(depth)}#/${route}`;
}

/** Serves a built arcade. `addresses` are those at which other devices reach it, which its links then use. */
export function createArcadeServer(folder: string, addresses: () => string[]): Server {
  const files = sirv(folder, {
    // Looks at the disk on each request, so that a new build is served without a restart.
    dev: true,
    etag: true,
    setHeaders(response, path) {
      if (path.startsWith('/assets/')) response.setHeader('Cache-Control', 'public, max-age=31536000, immutable');
    },
  });
  return createServer({ maxHeaderSize: MAX_HEAD_BYTES }, (request, response) => {
    if (request.url === '/network.json' && isLoopback(request.socket.remoteAddress ?? '')) {
      response.writeHead(200, { 'Content-Type': 'application/json', 'Cache-Control': 'no-store' });
      return void response.end(JSON.stringify({ addresses: addresses() }));
    }
    const location = restoreHash(request.url ?? '');
    if (location) return void response.writeHead(302, { location }).end();
    // sirv throws on a backward range. No file here needs ranges, and HTTP lets a server ignore them.
    delete request.headers.range;
    // It also leaves a file open when its reader goes away, and a failed read unhandled.
    response.on('pipe', (file) => {
      file.on('error', () => response.destroy());
      response.on('close', () => file.destroy());
    });
    files(request, response);
  });
}

import { createServer } from 'node:http';
import { fileURLToPath } from 'node:url';
import sirv from 'sirv';

export const DIST = fileURLToPath(new URL('../../dist', import.meta.url));

/** A plain static host on a free loopback port, serving from a sub-folder as a shared host would. `waitFor` can hold a file back. */
export async function startHost(folder = DIST, port = 0, waitFor = (_url) => {}) {
  const files = sirv(folder, { dev: true });
  const server = createServer((request, response) => {
    if (!request.url.startsWith('/pier/arcade/')) return void response.writeHead(404).end();
    request.url = request.url.slice('/pier/arcade'.length);
    void Promise.resolve(waitFor(request.url)).then(() => files(request, response));
  });
  await new Promise((resolve) => server.listen(port, '127.0.0.1', resolve));
  return {
    port: server.address().port,
    url: `http://127.0.0.1:${server.address().port}/pier/arcade/`,
    stop() {
      server.closeAllConnections();
      return new Promise((resolve) => server.close(resolve));
    },
  };
}

import type { NetworkInterfaceInfo } from 'node:os';
import { renderUnicodeCompact } from 'uqr';

type Interfaces = Readonly<
  Record<string, readonly Pick<NetworkInterfaceInfo, 'address' | 'family' | 'internal'>[] | undefined>
>;

export const isLoopback = (host: string): boolean => /^((::ffff:)?127\.[\d.]+|::1|localhost)$/.test(host);

const isEveryAddress = (host: string): boolean => host === '0.0.0.0' || host === '::';

const urlOf = (host: string, port: number): string => `http://${host.includes(':') ? `[${host}]` : host}:${port}/`;

/** Where this computer's own browser finds a server that listens on `host`. */
export const ownUrl = (host: string, port: number): string => urlOf(isEveryAddress(host) ? '127.0.0.1' : host, port);

/** What a home router deals out comes first, and what a container or a VPN makes for itself last. */
const unlikelihood = (name: string, address: string): number =>
  (/^(docker|br-|veth|virbr|vmnet|vboxnet|u?tun|tap|wg|tailscale)/i.test(name) ? 3 : 0) +
  (address.startsWith('192.168.') ? 0 : /^(10|172)\./.test(address) ? 1 : 2);

/** Where other devices find it, the likeliest first. */
export function networkUrls(host: string, port: number, interfaces: Interfaces): string[] {
  if (!isEveryAddress(host)) return isLoopback(host) ? [] : [urlOf(host, port)];
  return Object.entries(interfaces)
    .flatMap(([name, all = []]) => all.map((each) => ({ ...each, order: unlikelihood(name, each.address) })))
    .filter(({ family, internal, address }) => family === 'IPv4' && !internal && !address.startsWith('169.254.'))
    .toSorted((a, b) => a.order - b.order)
    .map(({ address }) => urlOf(address, port));
}

/** What the command prints once it listens. */
export function greeting(own: string, others: readonly string[]): string {
  const open = `Highwater Arcade is open at ${own}`;
  if (!others[0]) return `${open}\nOnly this computer can reach it. On a network, --host 0.0.0.0 lets in phones too.`;
  // Colours of its own, since a camera wants dark on light whatever the terminal's are.
  const code = renderUnicodeCompact(others[0], { border: 4 }).replace(/^.+$/gm, '\u001b[97;40m$&\u001b[0m');
  return [open, ...others.map((url) => `On your network: ${url}`), code].join('\n');
}

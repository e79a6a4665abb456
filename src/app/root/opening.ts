import { findGame, loaderOf } from '../../games/catalog';
import { createRenderer } from '../../stage/renderer';
import { createSurface } from '../../stage/surface';
import { readCurrentPlayer } from '../../storage/current-player';
import { load } from '../base/loader';
import { plainConfig } from '../play/match-config';
import { isImmediate, parseRequest } from '../play/play-request';
import { opensUpright, viewSize } from '../field/upright';
import { arrangement } from '../field/arrangement';

// A link to a game shows its ready scene while React is still on its way. The play screen then takes over the same
// seed at the same size, and so finds its sprites painted. Nothing here, or imported here, may need React.

async function draw(element: HTMLElement, seed: string): Promise<void> {
  const [, id, query] = /^#\/games\/([^/]+)\/play(?:\?(.*))?$/.exec(location.hash) ?? [];
  const info = findGame(id);
  if (!info) return;
  const player = readCurrentPlayer();
  const request = parseRequest(info, new URLSearchParams(query), player);
  const game = isImmediate(request) && (await load(loaderOf(info, request.mode)))?.game;
  if (!game) return;
  const { setup, look } = plainConfig({ info, game }, request, player, seed);

  const upright = opensUpright();
  const size = viewSize(game, upright);
  element.innerHTML = `<div class="screen arena opening ${arrangement(size, upright)}" data-game="${info.id}"><div class="arena-room"><div class="arena-grid"><canvas class="arena-field"></canvas></div></div></div>`;
  element.querySelector('div')?.style.setProperty('--shape', `${size.width / size.height}`);
  const surface = createSurface(element.querySelector('canvas') as HTMLCanvasElement, size, true, () => {});
  const preferences = () => ({ calm: false, shake: false, vibrate: false, options: {} });
  const device = matchMedia('(pointer: coarse)').matches ? 'touch' : 'mouse';
  const frame = { state: game.start(setup), blend: 1, pointer: null, device, upright } as const;
  surface.paint((ctx) => createRenderer(game, { look, preferences }).draw(ctx, frame));
  surface.dispose();
}

/** Whatever goes wrong here goes wrong again in the play screen, which says so. */
export const drawOpening = (element: HTMLElement, seed: string): Promise<void> => draw(element, seed).catch(() => {});

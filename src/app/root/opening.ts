import { findGame, loaderOf } from '../../games/catalog';
import { createRenderer } from '../../runtime/renderer';
import { createSurface } from '../../runtime/surface';
import { readCurrentPlayer } from '../../storage/current-player';
import { load } from '../base/loader';
import { plainPlan } from '../play/plan';
import { isImmediate, parseRequest } from '../play/play-request';
import { opensUpright, viewSize } from '../field/upright';
import { arrangement } from '../field/arrangement';
import { readAddress } from '../pages/address';

// A link to a game shows its ready scene while React is still on its way. The play screen then takes over the same
// seed at the same size, and so finds its sprites painted. Nothing here, or imported here, may need React.

async function draw(element: HTMLElement, seed: string): Promise<void> {
  const { game: id, isPlay, query } = readAddress(location.hash);
  const info = isPlay && findGame(id);
  if (!info) return;
  const player = readCurrentPlayer();
  const request = parseRequest(info, new URLSearchParams(query), player);
  const game = isImmediate(request) && (await load(loaderOf(info, request.mode)))?.game;
  if (!game) return;
  const { setup, look } = plainPlan({ info, game }, request, player, seed);

  const upright = opensUpright();
  const size = viewSize(game, upright);
  const canvas = Object.assign(document.createElement('canvas'), { className: 'arena-field' });
  const screen = ['arena-grid', 'arena-room', `screen arena opening ${arrangement(size, upright)}`].reduce<HTMLElement>(
    (child, className) => {
      const parent = Object.assign(document.createElement('div'), { className });
      parent.append(child);
      return parent;
    },
    canvas,
  );
  screen.dataset.game = info.id;
  screen.style.setProperty('--shape', `${size.width / size.height}`);
  element.replaceChildren(screen);
  const surface = createSurface(canvas, size, true, () => {});
  const preferences = () => ({ calm: false, shake: false, vibrate: false, options: {} });
  const device = matchMedia('(pointer: coarse)').matches ? 'touch' : 'mouse';
  const frame = { state: game.start(setup), blend: 1, pointer: null, device, upright } as const;
  surface.fit();
  surface.paint((ctx) => createRenderer(game, { look, preferences }).draw(ctx, frame));
  surface.dispose();
}

/** Whatever goes wrong here goes wrong again in the play screen, which says so. */
export const drawOpening = (element: HTMLElement, seed: string): Promise<void> => draw(element, seed).catch(() => {});

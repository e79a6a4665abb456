import { findGame } from '../../games/catalog';
import { createRenderer } from '../../stage/renderer';
import { createSurface } from '../../stage/surface';
import { cachedPlayer } from '../model/choices';
import { arrangement } from '../widgets/arrangement';
import { needsExtras, planFrom, reserveSeed } from '../model/play-request';

// A link to a game shows its ready scene while React is still on its way. The play screen then takes over the same
// seed at the same size, and so finds its sprites painted. Nothing here, or imported here, may need React.

const screen = document.createElement('div');
let closed = false;

/** Gives way to the app's first screen. */
export function closeOpening(): void {
  closed = true;
  screen.remove();
}

async function open(): Promise<void> {
  const [, id, query] = /^#\/games\/([^/]+)\/play(?:\?(.*))?$/.exec(location.hash) ?? [];
  const info = findGame(id);
  const params = new URLSearchParams(query);
  const player = cachedPlayer();
  if (!info || needsExtras(info, params, player)) return;
  const { game } = await info.load();
  if (closed) return;
  const { setup, seedChosen, look } = planFrom(info, game, params, player);
  if (!seedChosen) reserveSeed(setup.seed);

  screen.className = `screen arena opening ${arrangement(game.field)}`;
  screen.dataset.game = info.id;
  screen.style.setProperty('--shape', `${game.field.width / game.field.height}`);
  screen.innerHTML =
    '<div class="arena-room"><div class="arena-grid"><canvas class="arena-field"></canvas></div></div>';
  document.body.append(screen);
  const surface = createSurface(screen.querySelector('canvas') as HTMLCanvasElement, game.field, true, () => {});
  const renderer = createRenderer(game, {
    look,
    preferences: () => ({ calm: false, shake: false, vibrate: false, options: {} }),
  });
  const device = matchMedia('(pointer: coarse)').matches ? 'touch' : 'mouse';
  surface.paint((ctx) => renderer.draw(ctx, { state: game.start(setup), blend: 1, pointer: null, device }));
  surface.dispose();
}

// Whatever goes wrong here goes wrong again in the play screen, which says so.
open().catch(closeOpening);

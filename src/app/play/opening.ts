import { findCard } from '../../games/catalog';
import { createShow } from '../../stage/show';
import { createSurface } from '../../stage/surface';
import { cachedPlayer } from '../session/choices';
import { arrangement } from './arrangement';
import { needsExtras, planFrom, reserveSeed } from './plan';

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
  const card = findCard(id);
  const params = new URLSearchParams(query);
  const player = cachedPlayer();
  if (!card || needsExtras(card, params, player)) return;
  const { game } = await card.load();
  if (closed) return;
  const { setup, seedChosen, look } = planFrom(card, game, params, player);
  if (!seedChosen) reserveSeed(setup.seed);

  screen.className = `screen arena opening ${arrangement(game.field)}`;
  screen.dataset.game = card.id;
  screen.style.setProperty('--shape', `${game.field.width / game.field.height}`);
  screen.innerHTML =
    '<div class="arena-room"><div class="arena-grid"><canvas class="arena-field"></canvas></div></div>';
  document.body.append(screen);
  const surface = createSurface(screen.querySelector('canvas') as HTMLCanvasElement, game.field, true, () => {});
  const show = createShow(game, { look, comfort: () => ({ calm: false, shake: false, vibrate: false, options: {} }) });
  const device = matchMedia('(pointer: coarse)').matches ? 'touch' : 'mouse';
  surface.paint((ctx) => show.draw(ctx, { state: game.start(setup), blend: 1, pointer: null, device }));
  surface.dispose();
}

// Whatever goes wrong here goes wrong again in the play screen, which says so.
open().catch(closeOpening);

import type { View } from '../../../../runtime/art';
import { box, disc, shape } from '../../../../runtime/drawing';
import { centredSprites, stamp, type Ctx } from '../../../../runtime/sprites';
import { CREAM, GOLD, INK, inked, line, RED, WOOD } from '../../view/palette';
import { aboard, GOODS, type GoodId } from '../goods';
import { isGlowing } from '../guns';
import { SHIP, type Odyssey } from '../state';
import { trinket } from './icons';

const HEAT = { x: SHIP.x - 110, y: 778, width: 220 };
/** Those who work beside the ship, each on a raft of their own. */
const HANDS: readonly GoodId[] = [
  'monkey',
  'pearl-diver',
  'lookout',
  'carpenter',
  'fiddler',
  'cook',
  'duellist',
  'cooper',
  'surgeon',
  'cat',
];

const hand = centredSprites(HANDS.length, 60, 76, (ctx, id: GoodId) => {
  if (id !== 'cat') {
    shape(ctx, 'M-11 26V4q11-9 22 0v22Z', inked(HANDS.indexOf(id) % 2 ? CREAM : '#3a7fc0'));
    disc(ctx, 0, -9, 9, inked('#e0a878'));
    shape(ctx, 'M-10-11q10-16 20 0l6 4Z', inked(RED));
  }
  box(ctx, -24, 24, 48, 9, 4, inked(WOOD));
  stamp(ctx, trinket(id), id === 'cat' ? 0 : 13, 10);
});

/** The crew bob as they work, and leap when a monster is staggered. Fittings hang along the ship's side. */
export function drawCrew(ctx: Ctx, state: Odyssey, { clock, calm }: View): void {
  const leap = state.foe?.stance === 'dazed' || state.phase === 'calm' ? 12 : 2;
  HANDS.filter((id) => aboard(state, id)).forEach((id, i) => {
    const x = SHIP.x + (i % 2 ? -1 : 1) * (128 + ((i >> 1) % 2) * 58);
    stamp(ctx, hand(id), x, 742 - (i >> 2) * 44 - (calm ? 0 : Math.abs(Math.sin(clock / 8 + i)) * leap));
  });
}

export const fittingsOf = (state: Odyssey): GoodId[] =>
  GOODS.flatMap(({ id }) => (aboard(state, id) && !HANDS.includes(id) ? id : []));

/** The guns' heat, under the guns. */
export function drawHeat(ctx: Ctx, state: Odyssey): void {
  const { heat, jamTicks } = state;
  const { x, y, width } = HEAT;
  box(ctx, x - 3, y - 10, width + 6, 20, 5, inked(CREAM, 2));
  box(ctx, x + width * 0.8, y - 7, width * 0.2, 14, 0, { fill: '#b3261a44' });
  box(ctx, x, y - 7, width * heat, 14, 0, {
    fill: jamTicks > 0 ? INK : heat > 0.75 ? RED : heat > 0.5 || isGlowing(state) ? '#e2701e' : GOLD,
  });
  shape(ctx, `M${x - 16} ${y + 9}q-12-6-4-16q1 4 3 3q0-8 5-11q0 8 5 12q4 10-9 12Z`, { fill: '#f08a2c', ...line(1.5) });
}

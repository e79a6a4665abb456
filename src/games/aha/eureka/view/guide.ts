import { between } from '../../../../sim/maths';
import { disc, shape, times } from '../../../../runtime/drawing';
import { slicedSprite, stamp, type Ctx } from '../../../../runtime/sprites';
import type { Legend } from '../../../contract';
import { posed } from '../../view/figures';
import { GOLD, GREEN, INK } from '../../view/pen';
import type { words } from '../words';
import { ball, bulb, head, link, redPen } from './cast';
import { foe } from './foes';
import { paintMiniature } from './miniature';
import { tag } from './lettering';

const framed = slicedSprite(116, 82, (ctx) => paintMiniature(ctx, 'guide', 'planes', 9, 9, 0.18));

function drawTrain(ctx: Ctx, x: number, links: number, pose: number, clock: number): void {
  times(links, (i) => stamp(ctx, link(false), x - 28 - i * 16, 58 + Math.sin(clock / 14 - i * 0.7) * 7));
  stamp(ctx, head('think', pose), x, 58);
}

const ROUTE = [
  { x: 40, y: 64 },
  { x: 110, y: 28 },
  { x: 150, y: 84 },
  { x: 210, y: 40 },
];

export const legend: Legend<typeof words> = {
  trainThought: posed((ctx, pose, clock) => {
    drawTrain(ctx, 140, 7, pose, clock);
    stamp(ctx, bulb(pose, false), 204, 54);
  }),
  theEasel: posed((ctx, pose, clock) => {
    stamp(ctx, framed, 178, 62);
    drawTrain(ctx, 96, 4, pose, clock);
    stamp(ctx, tag('+100', 22, GREEN), 90, 18);
  }),
  theDash: posed((ctx, pose, clock) => {
    const hops = Math.max(0, ((clock / 10) % 9) - 6);
    const hop = Math.floor(hops);
    shape(ctx, `M${ROUTE.map(({ x, y }) => `${x} ${y}`).join('L')}`, { stroke: GOLD, width: 3 });
    ROUTE.forEach(({ x, y }, i) => i > 0 && stamp(ctx, i > hop ? ball(i) : link(false), x, y));
    const [from, to] = ROUTE.slice(hop);
    if (!from || !to) return;
    const { x, y } = between(from, to, hops - hop);
    disc(ctx, x, y, 31, { stroke: INK, width: 7 });
    disc(ctx, x, y, 31, { stroke: GOLD, width: 4.5 });
    stamp(ctx, head('joy', pose), x, y);
  }),
  innerCritic: posed((ctx, _pose, clock) => {
    stamp(ctx, foe('critic', clock % 90 < 20 ? 'shout' : 'scowl'), 70, 48);
    stamp(ctx, redPen, 176, 56, -0.8);
  }),
};

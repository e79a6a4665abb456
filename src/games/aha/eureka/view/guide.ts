import { between } from '../../../../sim/maths';
import type { Picture } from '../../../../stage/art';
import { disc, shape, times } from '../../../../stage/drawing';
import { stagedSprite, stamp, type Ctx } from '../../../../stage/sprites';
import type { Guide } from '../../../contract';
import { poseAt } from '../../view/figures';
import { GOLD, GREEN, INK } from '../../view/pen';
import { ball, bulb, critic, head, link, redPen } from './cast';
import { paintMiniature } from './miniature';
import { tag } from './lettering';

const picture = (draw: (ctx: Ctx, pose: number, clock: number) => void): Picture => ({
  width: 240,
  height: 110,
  draw: (ctx, { clock, calm }) => draw(ctx, poseAt(clock, calm), clock),
});

const framed = stagedSprite(116, 82, (ctx) => paintMiniature(ctx, 'guide', 9, 9, 0.18));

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

export const guide: Guide = {
  goal: 'Gather bulbs into a train of thought and lead it to the easel. Finish each painting before the pencil wears down.',
  legend: [
    {
      picture: picture((ctx, pose, clock) => {
        drawTrain(ctx, 140, 7, pose, clock);
        stamp(ctx, bulb(pose), 204, 54);
      }),
      title: 'A train of thought',
      text: 'Each bulb is worth more than the one before. A paper ball snaps the train where it hits.',
    },
    {
      picture: picture((ctx, pose, clock) => {
        stamp(ctx, framed, 178, 62);
        drawTrain(ctx, 96, 4, pose, clock);
        stamp(ctx, tag('+100', 22, GREEN), 90, 18);
      }),
      title: 'The easel',
      text: 'A train scores only here. Six bulbs or more raise your acclaim, which multiplies everything.',
    },
    {
      picture: picture((ctx, pose, clock) => {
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
      title: 'The dash',
      text: 'Pass close to paper balls to fill your ring. Then dash along the gold line, and they turn into bulbs.',
    },
    {
      picture: picture((ctx, _pose, clock) => {
        stamp(ctx, critic(clock % 90 < 20 ? 'shout' : 'scowl'), 70, 54);
        stamp(ctx, redPen, 176, 56, -0.8);
      }),
      title: 'The Inner Critic',
      text: 'He aims at you, and crosses out where you stood. A dash that reaches him pays more each time, but he comes back angrier.',
    },
  ],
  tips: [
    'A hit on your head, or an unfinished painting, costs a heart and half your acclaim.',
    'Bulbs go on scoring after the painting is finished, but a train still out at the deadline is lost.',
    'A painting is worth its best train. Each time you frame one, the whole gallery pays again.',
    'Nothing can hurt you or your train during a dash, so one kept in hand is a way out.',
    'Seeing off the Critic gives two hearts back. Opening Night fills them all, but on Normal and Hard a hit there costs two.',
  ],
};

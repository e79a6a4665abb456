import { box, disc, easeBack, faded, label, linear, times } from '../../../../runtime/drawing';
import { blit, sprite, stamp, zoomed, type Sprite } from '../../../../runtime/sprites';
import type { Ending, ResultScene } from '../../../contract';
import { gear } from '../../view/backdrop';
import { worn } from '../../view/dressing';
import { eggSprite } from '../../view/eggs';
import { warningStripes } from '../../view/factory';
import { CREAM, font, GOLD, INK, OUTLINE, PURPLE } from '../../view/palette';
import type { Fault, RushState } from '../state';
import { words } from '../words';
import { stageTitle } from './captions';
import { castSprite } from './cast';
import { emblemOf } from './rooms';

const [WIDTH, HEIGHT] = [480, 320];

const shiftsOf = ({ stats }: Ending): number => stats.shifts ?? 0;
const slotX = (i: number): number => 44 + i * 49;

const wall = sprite(WIDTH, HEIGHT, (ctx) => {
  box(ctx, 0, 0, WIDTH + 1, HEIGHT + 1, 0, { fill: linear(ctx, 0, 0, 0, HEIGHT, ['#fff3d6', '#e9d3f2', '#c9a6e0']) });
  gear(ctx, 24, 190, 70, '#c7a4de');
  gear(ctx, 462, 170, 56, '#f3cf6a');
  box(ctx, -4, 280, WIDTH + 8, 24, 0, { fill: PURPLE, ...OUTLINE });
  warningStripes(ctx, 0, 304, WIDTH + 1, 17);
  box(ctx, 12, 10, WIDTH - 24, 82, 10, { fill: CREAM, ...OUTLINE });
  label(ctx, words.result.timeCard(), WIDTH / 2, 26, font(18), { fill: PURPLE });
  times(9, (i) => disc(ctx, slotX(i), 62, 22, { fill: '#e9d3f2' }));
});

const culprit = (fault: Fault, pose: number): Sprite =>
  fault === 'bitten' ? castSprite('fox', pose) : eggSprite(fault === 'broken' ? 'yolk' : 'bad', pose);

export const result: ResultScene<RushState> = {
  width: WIDTH,
  height: HEIGHT,
  words(ending) {
    const shifts = shiftsOf(ending);
    const [number, title] = [shifts + 1, stageTitle(ending.state, shifts)];
    const { fault } = ending.state;
    if (ending.outcome === 'won') return { title: words.result.dayDone(), cause: words.result.won({ shifts }) };
    if (ending.outcome === 'quit')
      return { title: words.result.clockedOff(), cause: words.result.youLeftShift({ number, title }) };
    return {
      title: words.result.lineStopped(),
      cause: words.result.lost({ by: fault?.kind ?? '', number, title }),
    };
  },
  draw(ctx, ending, view) {
    const [clock, won] = [view.calm ? 0 : view.clock, ending.outcome === 'won'];
    blit(ctx, wall, 0, 0);
    ending.state.plan.forEach((row, i) => {
      const worked = i < shiftsOf(ending) && (view.calm || easeBack((clock - 10 - i * 6) / 14) > 0.5);
      if (worked) disc(ctx, slotX(i), 62, 22, { fill: GOLD, stroke: INK, width: 2 });
      faded(ctx, worked ? 1 : 0.25, () => zoomed(ctx, slotX(i), 62, 0.55, () => stamp(ctx, emblemOf(row), 0, 0)));
    });
    times(Math.min(6, 2 + shiftsOf(ending)), (i) => {
      const hop = Math.max(0, Math.sin(clock / 9 + i * 2.4)) ** 4 * 12;
      const x = WIDTH / 2 + (i % 2 ? -1 : 1) * (104 + Math.floor(i / 2) * 50);
      zoomed(ctx, x, 252 - hop, 0.6, () => stamp(ctx, eggSprite('chick', clock / 6 + i, worn(view.look)), 0, 0));
    });
    const fault = ending.outcome === 'lost' ? ending.state.fault : null;
    const star = fault
      ? culprit(fault.kind, clock / 6)
      : eggSprite(won ? 'chick' : 'normal', clock / 6, worn(view.look));
    zoomed(ctx, WIDTH / 2, won ? 192 : 205, won ? 1.9 : 1.5, () => stamp(ctx, star, 0, 0));
  },
};

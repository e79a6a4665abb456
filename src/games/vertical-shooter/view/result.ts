import { box, label, linear } from '../../../runtime/drawing';
import { blit, centred, centredSprites, memoize, slicedSprite, stamp, zoomed } from '../../../runtime/sprites';
import { formatNumber } from '../../../words/figures';
import type { ResultScene } from '../../contract';
import { bossOf } from '../dealing';
import type { ShooterState } from '../state';
import { words } from '../words';
import { screw } from './cockpit';
import { enemySprite, flare, shipSprite, worn } from './craft';
import type { Outfit } from './outfits';
import { drawShip, sectorOf } from './draw';
import { CYAN, font, glowLine, GOLD, lamp, mirrored, ORANGE, SPACE, WHITE } from './glow';
import { paintGiant, paintHome, spaceStages } from './sky';

const WIDTH = 480;
const HEIGHT = 320;

const orbit = memoize(1, (sector: number) =>
  slicedSprite(WIDTH, HEIGHT, function* (ctx) {
    yield* spaceStages(ctx, WIDTH, HEIGHT, sector);
    paintGiant(ctx, 412, 196, 34, sector);
    paintHome(ctx, WIDTH, 262, sector);
    // The counter keeps to the right, since a new best's rosette covers the top left.
    ctx.translate(288, 0);
    box(ctx, 16, 16, 160, 100, 8, {
      fill: linear(ctx, 0, 16, 0, 116, ['#f6f3e8', '#cfcbbb']),
      stroke: '#262c48',
      width: 3,
    });
    box(ctx, 30, 29, 132, 54, 5, { fill: SPACE });
    for (const x of [23, 169]) for (const y of [23, 109]) screw(ctx, x, y, 3);
    label(ctx, words.result.shotDown(), 96, 100, font(16), { fill: '#1b2140' });
  }),
);

/** The pilot always gets out. */
export const parachute = centred(100, 130, (ctx) => {
  ctx.strokeStyle = `${WHITE}90`;
  ctx.stroke(mirrored('M38-16 0 32M13-16 0 32'));
  const canopy = mirrored('M0-52Q36-50 38-16Q26-26 13-16Q7-22 0-22M0-52Q14-42 13-16');
  ctx.fillStyle = `${ORANGE}70`;
  ctx.fill(canopy);
  glowLine(ctx, canopy, ORANGE);
  glowLine(ctx, mirrored('M0 30 8 37V50L0 55'), CYAN);
  lamp(ctx, 0, 42, 3, GOLD);
});

/** One side of the broken ship. */
export const wreck = centredSprites(2, 76, 76, (ctx, side: number, outfit: Outfit | undefined) => {
  ctx.clip(new Path2D(`M2-38-3-10 4 0-3 10 2 38H${side * 38}V-38Z`));
  stamp(ctx, shipSprite(0, outfit), 0, 0);
});

export const result: ResultScene<ShooterState> = {
  width: WIDTH,
  height: HEIGHT,
  words({ outcome, score, stats, state: { blow, wave } }) {
    if (outcome === 'quit') return { title: words.result.backBase(), cause: words.result.youBrokeOff() };
    if (outcome === 'won') {
      return {
        title: words.result.timeUp(),
        cause: words.result.youHitSixty({ score, accuracy: stats.accuracy ?? 0 }),
      };
    }
    if (!blow) return { title: words.result.shipLost(), cause: words.result.youWereShot() };
    const how = blow.rammed ? 'rammed' : 'shot';
    return { title: words.result.shipLost(), cause: words.result.lost({ by: blow.by, how, wave }) };
  },
  draw(ctx, { outcome, score, stats, state }, view) {
    const clock = view.calm ? 0 : view.clock;
    const bob = Math.sin(clock / 30);
    blit(ctx, orbit(sectorOf(state)), 0, 0);
    label(ctx, formatNumber(stats.kills ?? score), 384, 58, font(38), { fill: GOLD }, 120);
    if (outcome !== 'lost') {
      for (const side of [-1, 1]) drawShip(ctx, 200 + side * 104, 214 - bob * 4, 0, clock);
      zoomed(ctx, 200, 140 + bob * 5, 2.1, () => drawShip(ctx, 0, 0, 0, clock, view.look));
      if (outcome === 'quit') return;
      [GOLD, CYAN, ORANGE, GOLD].forEach((colour, i) => {
        stamp(ctx, flare(colour), 40 + i * 76, 120 - Math.min(i, 2) * 40, 0, 0.7 + Math.sin(clock / 22 + i * 2) * 0.3);
      });
      return;
    }
    const by = state.blow?.by ?? 'scout';
    zoomed(ctx, 190, 66 + bob * 4, by === 'boss' ? 0.8 : 1.7, () =>
      stamp(ctx, enemySprite(by, clock / 18, bossOf(state.wave)), 0, 0),
    );
    zoomed(ctx, 230, 196, 1.7, () => {
      stamp(ctx, flare(ORANGE), 0, 0, 0.3, 0.8 + bob * 0.12);
      for (const side of [-1, 1])
        stamp(ctx, wreck(side, worn(view.look)), side * (15 + bob), side * 4, side * 0.5 + bob * 0.08);
    });
    stamp(ctx, parachute, 80 + bob * 6, 184, -bob * 0.12);
  },
};

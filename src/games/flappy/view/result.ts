import { box, cropped, easeBack, label, shape } from '../../../runtime/drawing';
import { at, blit, sprites, stamp, zoomed, type Ctx } from '../../../runtime/sprites';
import { formatNumber } from '../../../words/figures';
import type { ResultScene } from '../../contract';
import { FIELD, ROSETTES, rosettesWon, type FlappyState } from '../state';
import { words } from '../words';
import { ownBird } from './bird';
import { drawDizziness } from './draw';
import { hourAt } from './hours';
import { emptyRosette, rosette } from './rosettes';
import { CORAL, CREAM, cut, font, INK, MUSTARD, TEAL } from './paper';
import { drawPipes } from './pipes';
import { paintStill } from './scenery';

const WIDTH = 480;
const HEIGHT = 320;
const GRASS_Y = 280;

/** The height of the line from which the rosettes hang. */
const lineY = (x: number): number => 22 + 30 * Math.sin((Math.PI * x) / 400);

const setting = sprites(2, WIDTH, HEIGHT, (ctx, score: number) => {
  at(ctx, 0, HEIGHT - FIELD.height, 0, 1, () => {
    const hour = hourAt(score);
    // The sun moves to where neither the pipes nor the rosettes hide it.
    paintStill(ctx, { ...hour, sun: { ...hour.sun, x: 232, y: 226 } });
  });
  const line = Array.from({ length: 41 }, (_, i) => `${i * 10} ${lineY(i * 10)}`);
  shape(ctx, `M${line.join('L')}`, { stroke: CREAM, width: 2 });
  for (let i = 0; i < 6; i++) {
    const x = 8 + i * 76;
    cut(ctx, `M${x - 11} ${lineY(x - 11)}L${x + 11} ${lineY(x + 11)}L${x} ${lineY(x) + 24}Z`, i % 2 ? TEAL : CORAL, 1);
  }
  cropped(ctx, 0, 0, WIDTH, GRASS_Y, () => drawPipes(ctx, 400, 140, 120));
  box(ctx, 96, 220, 9, GRASS_Y - 220, 0, { fill: '#8a5c4c' });
  cut(ctx, 'M28 150l138-4 18 42-16 44-138 3Z', CREAM, 2.5);
  shape(ctx, 'M35 157l126-4 15 35-13 37-126 3Z', { stroke: MUSTARD, width: 2 });
});

function drawRosettes(ctx: Ctx, score: number, clock: number): void {
  ROSETTES.forEach((least, rank) => {
    const x = 122 + rank * 76;
    const y = lineY(x) + 26;
    if (score < least) return stamp(ctx, emptyRosette(rank), x, y);
    const size = easeBack((clock - 10 - rank * 12) / 16);
    if (size > 0.01) stamp(ctx, rosette(rank), x, y + 6, 0, size);
  });
}

export const result: ResultScene<FlappyState> = {
  width: WIDTH,
  height: HEIGHT,
  words({ outcome, score, state }) {
    const by = outcome === 'quit' ? 'quit' : (state.crash?.into ?? '');
    return {
      title: outcome === 'quit' ? words.result.wingsFolded() : words.result.crumpled(),
      cause: words.result.cause({ by, when: hourAt(score).when() }),
    };
  },
  draw(ctx, { score, outcome }, view) {
    const clock = view.calm ? 0 : view.clock;
    blit(ctx, setting(hourAt(score).from), 0, 0);
    drawRosettes(ctx, score, view.calm ? Infinity : view.clock);
    label(ctx, formatNumber(score), 100, 182, font(50), { fill: INK }, 110);
    label(ctx, words.result.pipes({ score }), 100, 214, font(18), { fill: '#b93a32' });
    const dazed = outcome === 'lost' && rosettesWon(score).length === 0;
    zoomed(ctx, 318, dazed ? GRASS_Y - 32 : 196, 2.4, () => {
      if (!dazed) return stamp(ctx, ownBird(view.look).flying(clock % 26), 0, Math.sin(clock / 12) * 3);
      stamp(ctx, ownBird(view.look).dazed, 0, 0);
      drawDizziness(ctx, 2, -27, clock);
    });
  },
};

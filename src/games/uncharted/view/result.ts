import type { View } from '../../../runtime/art';
import { box, label, shape, within } from '../../../runtime/drawing';
import { blit, placed, sprite, sprites, stamp, zoomed, type Ctx } from '../../../runtime/sprites';
import type { Ending, ResultScene } from '../../contract';
import { nth } from '../lists';
import { type Monster } from '../monsters';
import type { Style, Voyage } from '../state';
import { words } from '../words';
import { drawCaptain } from './captain';
import { drawChart } from './chart';
import { drawFlag } from './flag';
import { captainName } from './look';
import { beatenPose, drawMonster } from './monster';
import { fullName, islandName, seaName, shortName } from './names';
import { CREAM, INK, inked, line, textFont, WATER, WOOD } from './palette';
import { ribbon, twinRule } from './paper';
import { drawSea, scenery, STORM } from './seascape';
import { drawTreasure } from './treasure';

const WIDTH = 660;
const HEIGHT = 500;
const PORTRAIT = 'M-41 0A41 46 0 1 1 41 0A41 46 0 1 1-41 0';

const restingStyle = ({ kind }: Monster): Style => (kind === 'monarch' ? 'fury' : kind);

/** Read from the statistics, since a run without its replay has only its first state. */
function reached({ state, stats }: Ending<Voyage>) {
  const level = Math.min(stats.beaten ?? 0, state.monsters.length - 1);
  return { level, monster: nth(state.monsters, level), island: nth(state.chart.islands, level + 1) };
}

const mount = sprite(92, 102, (ctx) =>
  placed(ctx, 46, 51, () => {
    shape(ctx, PORTRAIT, line(8));
    shape(ctx, PORTRAIT, { fill: CREAM, ...line(5, '#d2a046') });
  }),
);

const nameplate = sprites(8, 88, 22, (ctx, name: string) => {
  box(ctx, 1, 1, 86, 20, 3, inked(CREAM, 1.2));
  label(ctx, name, 44, 12, textFont(13), { fill: INK }, 80);
});

function drawCollection(ctx: Ctx, monsters: readonly Monster[]): void {
  monsters.forEach((monster, i) => {
    const x = WIDTH / 2 + (i - (monsters.length - 1) / 2) * (monsters.length > 5 ? 90 : 110);
    stamp(ctx, mount, x, 420);
    const pose = beatenPose(restingStyle(monster));
    zoomed(ctx, x, 420, 1, () =>
      within(ctx, PORTRAIT, () => zoomed(ctx, 0, 8, 0.5, () => drawMonster(ctx, monster, pose))),
    );
    stamp(ctx, nameplate(shortName(monster)), x, 475);
  });
}

export const barrel = sprite(190, 150, (ctx) => {
  shape(ctx, 'M72 110V4', line(3.5));
  shape(ctx, 'M72 96Q62 118 70 140H138Q146 118 136 96Z', inked(WOOD, 2));
  shape(ctx, 'M88 96q-5 22-1 44M104 96v44M120 96q5 22 1 44', line(0.9));
  shape(ctx, 'M69 106H139M68 128H140', line(4, '#4b4744'));
  shape(ctx, 'M4 134l44-8 2 8-8 2 3 4-39 5ZM152 132l34 6-2 7-34-6Z', inked(WOOD));
  shape(ctx, 'M56 140q12 3 18-5q5 8 20 2q8 6 20-1q12 7 20-2q6 8 18 6q-48 16-96 0', {
    fill: '#eef1dc',
    ...line(1, WATER),
  });
});

function drawWreck(ctx: Ctx, monster: Monster, view: View): void {
  const sway = view.calm ? 0 : Math.sin(view.clock / 26);
  const pose = { style: restingStyle(monster), clock: view.clock, gape: 0.6 + 0.2 * sway, gaze: { x: -170, y: 70 } };
  zoomed(ctx, 410, 246 + sway * 5, 1.6, () => drawMonster(ctx, monster, pose));
  drawSea(ctx, view);
  zoomed(ctx, 14, 276 - sway * 4, 1.3, () => {
    zoomed(ctx, 71, 6, 0.9, () => drawFlag(ctx, view));
    zoomed(ctx, 105, 128, 1, () => drawCaptain(ctx, view.look, 'glum'));
    blit(ctx, barrel, 0, 0);
  });
}

export const result: ResultScene<Voyage> = {
  width: WIDTH,
  height: HEIGHT,
  words(ending, look) {
    const { level, monster, island } = reached(ending);
    const captain = captainName(look);
    const { chart } = ending.state;
    if (ending.outcome === 'won') {
      return {
        title: words.result.treasure(),
        cause: words.result.won({ captain, count: chart.islands.length - 1, sea: seaName(chart) }),
      };
    }
    const where = { captain, island: islandName(island), number: level + 2, all: chart.islands.length };
    if (ending.outcome === 'quit') return { title: words.result.turnedForHome(), cause: words.result.quit(where) };
    return { title: words.result.shipwrecked(), cause: words.result.lost({ ...where, monster: fullName(monster) }) };
  },
  draw(ctx, ending, view) {
    const { level, monster, island } = reached(ending);
    const { outcome, state } = ending;
    if (outcome === 'quit') {
      box(ctx, 0, 0, WIDTH, HEIGHT, 0, { fill: '#4a2c17' });
      return zoomed(ctx, 35, 0, HEIGHT / state.chart.height, () =>
        drawChart(ctx, state.chart, level, 0, level + 1, view),
      );
    }
    blit(ctx, scenery({ sky: outcome === 'won' ? 0 : STORM, seed: island.name.join(' ') }), 0, 0);
    if (outcome === 'won') {
      drawSea(ctx, view);
      zoomed(ctx, WIDTH / 2, 318, 1.3, () => drawTreasure(ctx, view));
      drawCollection(ctx, state.monsters);
    } else {
      drawWreck(ctx, monster, view);
      stamp(ctx, ribbon(words.result.lostOff({ island: islandName(island) }), 22), 450, 462);
    }
    twinRule(ctx, WIDTH, HEIGHT, 2, 5);
    stamp(ctx, ribbon(outcome === 'won' ? captainName(view.look) : fullName(monster), 32), WIDTH / 2, 52);
  },
};

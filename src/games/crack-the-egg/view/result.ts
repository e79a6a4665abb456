import { box, disc, label, linear } from '../../../runtime/drawing';
import { blit, sprite, stamp, zoomed } from '../../../runtime/sprites';
import { formatNumber } from '../../../words/figures';
import type { ResultScene } from '../../contract';
import type { EggState, Verdict } from '../state';
import { words } from '../words';
import { gear } from './backdrop';
import { worn } from './dressing';
import { eggSprite } from './eggs';
import { rejectTray, rivet, warningStripes } from './factory';
import { CREAM, font, GOLD, INK, OUTLINE, PURPLE } from './palette';

const WIDTH = 480;
const HEIGHT = 320;
const CHICKS_A_ROW = 9;

const dock = sprite(WIDTH, HEIGHT, (ctx) => {
  box(ctx, 0, 0, WIDTH + 1, HEIGHT + 1, 0, { fill: linear(ctx, 0, 0, 0, HEIGHT, ['#fff3d6', '#e9d3f2', '#c9a6e0']) });
  for (let x = 0; x < WIDTH; x += 40)
    for (let y = 0; y < HEIGHT; y += 40) box(ctx, x + 1, y + 1, 38, 38, 3, { fill: '#ffffff30' });
  gear(ctx, 20, 70, 62, '#c7a4de');
  gear(ctx, 104, 22, 36, '#f3cf6a');
  gear(ctx, 470, 150, 50, '#c7a4de');
  box(ctx, -4, 268, WIDTH + 8, 34, 0, { fill: PURPLE, ...OUTLINE });
  for (let x = 16; x < WIDTH; x += 32) {
    disc(ctx, x, 285, 12, { fill: linear(ctx, 0, 273, 0, 297, ['#fff', '#a790c4']), ...OUTLINE, width: 2 });
    rivet(ctx, x, 285, 3.5);
  }
  warningStripes(ctx, 0, 304, WIDTH + 1, 17);
});

/** The fault that took the last life. */
const lastFault = (state: EggState): Verdict | undefined =>
  state.faults.filter((fault) => fault !== null).toSorted((a, b) => b.tick - a.tick)[0];

export const result: ResultScene<EggState> = {
  width: WIDTH,
  height: HEIGHT,
  words({ outcome, state }) {
    if (outcome === 'quit') return { title: words.result.clockedOff(), cause: words.result.youLeftLine() };
    const by = lastFault(state)?.kind ?? '';
    return { title: words.result.gameOver(), cause: words.result.lost({ by }) };
  },
  draw(ctx, { state, stats, outcome }, view) {
    blit(ctx, dock, 0, 0);
    const hatched = stats.cracked ?? 0;
    const shown = Math.min(hatched, CHICKS_A_ROW * 2 - 1);
    // The back row first. They fill the belt from its middle outwards.
    for (let i = Math.max(shown, 3) - 1; i >= 0; i--) {
      const back = i >= CHICKS_A_ROW;
      const place = back ? i - CHICKS_A_ROW + 1 : i;
      const x = WIDTH / 2 + (place % 2 ? -1 : 1) * (Math.ceil(place / 2) - (back ? 0.5 : 0)) * 51;
      const hop = view.calm || i >= shown ? 0 : Math.max(0, Math.sin(view.clock / 9 + i * 2.4)) ** 4 * 12;
      zoomed(ctx, x, (back ? 204 : 238) - hop, 0.62, () =>
        stamp(ctx, eggSprite(i < shown ? 'chick' : 'normal', view.clock / 6 + i, worn(view.look)), 0, 0),
      );
    }
    const fault = outcome === 'lost' ? lastFault(state) : undefined;
    const signX = fault ? 200 : WIDTH / 2;
    for (const side of [-70, 70]) box(ctx, signX + side - 1.5, 0, 3, 40, 0, { fill: INK });
    box(ctx, signX - 105, 34, 210, 100, 14, { fill: PURPLE, stroke: INK, width: 4 });
    label(ctx, formatNumber(hatched), signX, 73, font(54), { fill: GOLD, stroke: INK, width: 7 }, 190);
    label(ctx, words.result.hatched({ hatched }), signX, 114, font(20), { fill: CREAM });
    if (!fault) return;
    zoomed(ctx, 385, -2, 1.2, () => {
      blit(ctx, rejectTray(fault.kind === 'yolk' ? words.signs.broken() : words.signs.missed()), -48, 0);
      zoomed(ctx, 0, 59, 0.6, () => stamp(ctx, eggSprite(fault.kind, view.clock / 6), 0, 0));
    });
  },
};

import { CEILING_Y, FIELD, GROUND_Y, LEAF_Y, type GardenState } from '../../../games/cloud-breaker/state';
import { disc, oval, scatter, shape, times } from '../../../runtime/drawing';
import { centred, centredSprites, stamp, type Ctx } from '../../../runtime/sprites';
import { INK } from '../../view/icons';
import type { Remix } from '../../view/remix';
import { catX, isCatDry, SCOOP_PX, scoopsOn } from './skies';

const OUTLINE = { stroke: INK, width: 2.5 };
const FLAVOURS = ['#ff9ec4', '#fff3c9', '#8a5636', '#a6ecc3', '#ffc457'];

export const scoop = centredSprites(FLAVOURS.length, 52, 42, (ctx, flavour: number) => {
  shape(ctx, 'M-20 8a20 22 0 0 1 40 0q6 9-6 8-7 5-14 0-7 5-14 0-12 1-6-8Z', { fill: FLAVOURS[flavour], ...OUTLINE });
  shape(ctx, 'M-12-2a13 13 0 0 1 8-7', { stroke: '#fff', width: 3 });
});

export const cone = centred(48, 56, (ctx) => {
  shape(ctx, 'M-20-24H20L0 25Z', { fill: '#e9b061', ...OUTLINE });
  shape(ctx, 'M-12-24L8 4M2-24L13-8M12-24L-8 4M-2-24L-13-8', { stroke: '#a86c26', width: 1.5 });
});

/** A scoop grows as it comes in, since one that crossed the field's top would be drawn out to the screen's edge. */
function drawScoop(ctx: Ctx, flavour: number, x: number, y: number): void {
  if (y > 4) stamp(ctx, scoop(flavour % FLAVOURS.length), x, y, 0, Math.min(1, (y - 4) / 28));
}

/** Seeds show as scoops, which land on top of the pile. */
export const iceCream: Remix<GardenState> = {
  show: (state) => ({ ...state, seeds: [] }),
  over(ctx, { state }, { clock, calm }) {
    const [count, { x }] = [scoopsOn(state), state.leaf];
    const sway = calm ? 0 : Math.sin(clock / 14) / 260;
    stamp(ctx, cone, x, LEAF_Y - 8);
    // Scoops lie so close that their outlines would hide their flavours, so only every third shows under the top one.
    for (let i = 0; i < count; i++)
      if (i % 3 === 0 || i === count - 1) drawScoop(ctx, i, x + sway * i * i, LEAF_Y - 40 - i * SCOOP_PX);
    for (const seed of state.seeds.slice(0, 8))
      drawScoop(ctx, Math.round(seed.x), seed.x, seed.y - 30 - count * SCOOP_PX);
  },
};

export const cat = centredSprites(2, 84, 64, (ctx, isDry: boolean) => {
  const fur = { fill: isDry ? '#f79a3c' : '#8fa3bd', ...OUTLINE };
  shape(ctx, isDry ? 'M-20 14q-20-4-14-30' : 'M-20 16q-14 2-18 12', { stroke: INK, width: 9 });
  shape(ctx, isDry ? 'M-20 14q-20-4-14-30' : 'M-20 16q-14 2-18 12', { stroke: fur.fill, width: 4.5 });
  shape(ctx, 'M-16 16v13M-6 18v11M8 18v11M16 16v13', { stroke: INK, width: 6 });
  oval(ctx, -1, 12, 23, 12, fur);
  shape(
    ctx,
    isDry ? 'M4-8L5-28 15-19H23L33-28 34-8A15 14 0 1 1 4-8Z' : 'M4-8L-4-19 13-18H25L41-19 34-8A15 14 0 1 1 4-8Z',
    fur,
  );
  for (const x of [13, 26]) disc(ctx, x, -7, 2.4, { fill: INK });
  shape(ctx, isDry ? 'M14 1q5.500 5 11 0' : 'M14 4q5.500-5 11 0', { stroke: INK, width: 2 });
});

/** Rain falls everywhere but under the leaf. */
export const downpour: Remix<GardenState> = {
  over(ctx, { state }, { clock, calm }) {
    const { x: leafX, width } = state.leaf;
    ctx.beginPath();
    times(70, (i) => {
      const x = 24 + scatter(i) * (FIELD.width - 48);
      const y = CEILING_Y + 50 + ((scatter(i + 99) * 500 + (calm ? 0 : clock * 9)) % (GROUND_Y - CEILING_Y - 50));
      if (Math.abs(x - leafX) < width / 2 && y > LEAF_Y - 18) return;
      ctx.moveTo(x, y);
      ctx.lineTo(x, y + 18);
    });
    Object.assign(ctx, { strokeStyle: '#2f7fd8', lineWidth: 3 });
    ctx.stroke();
    const facing = catX(state.tick + 1) < catX(state.tick) ? -1 : 1;
    stamp(ctx, cat(isCatDry(state)), catX(state.tick), GROUND_Y - 26, 0, facing, 1);
  },
};

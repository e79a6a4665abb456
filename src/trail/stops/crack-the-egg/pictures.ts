import { BAR_STEPS, beltX, LINE_Y, stepNow, type RushState } from '../../../games/crack-the-egg/rush-hour/state';
import { beltMiddle, needsCracking, type EggState, type Row } from '../../../games/crack-the-egg/state';
import { eggSprite } from '../../../games/crack-the-egg/view/eggs';
import { disc, easeOut, shape } from '../../../runtime/drawing';
import { centred, stamp } from '../../../runtime/sprites';
import { clamp, lerp, PI } from '../../../sim/maths';
import { GOLD, INK } from '../../view/icons';
import type { Remix } from '../../view/remix';
import { DRESSED_Y, eggsInPlay, isGooses, middleY, SWAP_FROM_Y, SWAP_TO_Y, swappedIn } from './house-rules';

export const link = centred(40, 22, (ctx) => {
  for (const style of [
    { stroke: INK, width: 9 },
    { stroke: GOLD, width: 4 },
  ])
    shape(ctx, 'M-9-6H9a6 6 0 0 1 0 12H-9a6 6 0 0 1 0-12Z', style);
});

/** Bad eggs that touch are chained together. */
export const chains: Remix<EggState> = {
  over(ctx, { state }) {
    for (const { egg, at, neighbours } of eggsInPlay(state)) {
      if (egg.kind === 'bad' && neighbours[1]?.kind === 'bad') stamp(ctx, link, at.x + 50, at.y + 8);
      if (egg.kind === 'bad' && neighbours[2]?.kind === 'bad') stamp(ctx, link, at.x, at.y + 62, PI / 2);
    }
  },
};

const isSwapping = (state: EggState, row: Row): boolean =>
  middleY(state, row) <= SWAP_FROM_Y && middleY(state, row) > SWAP_TO_Y;

export const disguises: Remix<EggState> = {
  show: (state) => ({
    ...state,
    rows: state.rows.slice(0, 7).flatMap((row) => {
      const isDressed = middleY(state, row) < DRESSED_Y && middleY(state, row) > 20;
      const eggs = row.eggs.map((egg) =>
        isDressed && needsCracking(egg.kind) ? { ...egg, kind: 'normal' as const } : egg,
      );
      return isSwapping(state, row) ? [] : { ...row, eggs };
    }),
  }),
  over(ctx, { state }) {
    for (const row of state.rows.slice(0, 7).filter((each) => isSwapping(state, each))) {
      const [y, left] = [middleY(state, row), swappedIn(row)];
      const share = (SWAP_FROM_Y - y) / (SWAP_FROM_Y - SWAP_TO_Y);
      row.eggs.forEach(({ kind }, belt) => {
        const from = belt === left ? left + 1 : belt === left + 1 ? left : belt;
        const x = lerp(beltMiddle(from), beltMiddle(belt), share);
        stamp(ctx, eggSprite(needsCracking(kind) ? 'normal' : kind), x, y + (belt - from) * 34 * Math.sin(share * PI));
      });
    }
  },
};

/** Its beak's tip is at the middle. */
const goose = centred(300, 440, (ctx) => {
  const white = { fill: '#fff', stroke: INK, width: 4 };
  shape(ctx, 'M78-130v34m-12 2h24M104-132v34m-12 2h24', { stroke: '#ff9d1f', width: 7 });
  shape(ctx, 'M8-60Q-10-130 40-160', { stroke: INK, width: 40 });
  shape(ctx, 'M30-170Q70-214 116-190L144-212Q146-124 84-122 30-124 30-170Z', white);
  shape(ctx, 'M8-60Q-10-130 40-160', { stroke: '#fff', width: 32 });
  shape(ctx, 'M66-172q26 34 58-2', { stroke: INK, width: 4 });
  disc(ctx, 2, -60, 30, white);
  shape(ctx, 'M-19-44Q0-54 19-44L8-4q-8 5-16 0Z', { ...white, fill: '#ff9d1f' });
  for (const x of [-13, 15]) disc(ctx, x, -66, 5, { fill: INK });
});

/** The goose pecks its own bar's eggs. Except on the kinder presets, the player's then show only at the last moment. */
export const echoes: Remix<RushState> = {
  show: (state) => ({
    ...state,
    eggs: state.eggs.filter((egg) => isGooses(egg) || state.tuning.perfect > 5 || egg.step - stepNow(state) < 1.5),
  }),
  over(ctx, { state }) {
    const now = stepNow(state);
    const next = state.eggs.find((egg) => isGooses(egg) && egg.step > now - 0.4);
    const away = isGooses({ step: now + 1 }) || isGooses({ step: now }) ? 0 : easeOut((now % BAR_STEPS) / 1.5);
    const lift = next ? clamp(Math.abs(next.step - now), 0, 1) : 1;
    stamp(ctx, goose, beltX(next?.belt ?? 1), LINE_Y - 30 - 70 * lift - 330 * away);
  },
};

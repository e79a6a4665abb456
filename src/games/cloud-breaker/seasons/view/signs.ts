import { stingOf } from '../../../../sim/encore';
import { clamp, lerp } from '../../../../sim/maths';
import type { View } from '../../../../runtime/art';
import { box, easeBack, label, shape } from '../../../../runtime/drawing';
import { sprite, sprites, stamp, zoomed, type Ctx } from '../../../../runtime/sprites';
import { formatNumber } from '../../../../words/figures';
import type { Wording } from '../../../../words/language';
import { LEAF_Y, MIDDLE_X } from '../../state';
import { CREAM, font, GOLD, INK, OUTLINE, RED } from '../../view/palette';
import { blossom } from '../../view/scenery';
import { bubble, figure, headline } from '../../view/signs';
import { sunFace, sunRays } from '../../view/things';
import { HEAT_PAY, multiplierOf } from '../garden';
import { isAngry } from '../giants';
import { HAUL_TICKS } from '../rain';
import type { SeasonsState } from '../state';
import { words } from '../words';
import { stageTitle } from './captions';
import { DROPS } from './cast';

/** What is new in a sky, by its number. */
const NEWS: Readonly<Record<number, Wording>> = {
  1: words.signs.smashAgainAgain,
  2: words.signs.keepOutFrom,
  3: words.signs.purpleCloudsAim,
  6: words.signs.windBendsLadybird,
  9: words.signs.iceStopsSmash,
};

/** Flowers and heat together. Each is seen where it is: in the bed, and behind the ladybird. */
const plaque = sprites(4, 132, 46, (ctx, multiplier: number, isHot: boolean) => {
  box(ctx, 2, 2, 128, 42, 21, { fill: isHot ? GOLD : CREAM, ...OUTLINE, width: 2.5 });
  blossom(ctx, 24, 23, 8, '#ff7fa6');
  label(ctx, `×${formatNumber(multiplier)}`, 82, 24, font(28), { fill: INK, stroke: INK, width: 1.2 }, 82);
});

/** The sun is the sky's clock: it crosses beside the plaque, and sinks at the end. */
export function sunPlace({ dayTick, traits }: SeasonsState): { x: number; y: number } {
  const share = Math.min(1, dayTick / traits.dayTicks);
  return { x: lerp(240, 400, share), y: 72 - 18 * Math.sin(share * Math.PI) };
}

const arc = sprite(200, 50, (ctx) => {
  shape(ctx, 'M20 46Q100 10 180 46', { stroke: '#ffffffcc', width: 4, dash: [1, 9] });
});

function drawSun(ctx: Ctx, state: SeasonsState, view: View): void {
  const { x, y } = sunPlace(state);
  const shining = state.phase === 'burning' || state.phase === 'cleared';
  const set = state.dayTick >= state.traits.dayTicks;
  stamp(ctx, arc, 320, 51);
  zoomed(ctx, x, y, 0.4, () => {
    if (shining || !set) stamp(ctx, sunRays, 0, 0, shining && !view.calm ? view.clock / 20 : 0, shining ? 1.25 : 1);
    stamp(ctx, sunFace(shining ? 'beaming' : state.outcome === 'lost' ? 'sad' : set ? 'asleep' : 'happy'), 0, 0);
  });
}

function hintOf(state: SeasonsState, view: View): string | undefined {
  const ladybirds = stingOf(state);
  if (state.phase === 'serving' && ladybirds > 1) return words.signs.sting({ ladybirds });
  if (state.phase === 'serving') return NEWS[state.stage]?.();
  if (state.phase !== 'playing' || state.stage > 0) return undefined;
  if (state.caught < 6) return words.signs.catchRainFlowers();
  return state.smashes === 0 ? words.signs.flick({ device: view.device }) : undefined;
}

function headlineOf(state: SeasonsState): string | undefined {
  const { phase, outcome, lostTo, dayTick, tick } = state;
  if (lostTo) return lostTo === 'fall' ? words.signs.lastOneFell() : words.signs.struckByLightning();
  if (outcome) return words.signs.yearSunshine();
  if (phase === 'cleared') return words.signs.clearSkies();
  if (phase === 'dusk') return words.signs.sunHasSet();
  return phase === 'serving' && dayTick === 0 && tick > 0 ? stageTitle(state) : undefined;
}

const haulTag = sprites(2, 220, 40, (ctx, word: string) => {
  box(ctx, word ? 2 : 42, 2, word ? 216 : 136, 36, 18, { fill: word ? '#ffc4d8' : CREAM, ...OUTLINE });
  label(ctx, word, 50, 21, font(22), { fill: INK, stroke: INK, width: 0.8 }, 88);
  if (!word) stamp(ctx, DROPS.rain, 27, 20, 0, 1.3);
});

/** One running sum below the leaf, since a number for each drop would bury it. */
export function drawHaul(ctx: Ctx, { haul, tick }: SeasonsState, x: number): void {
  if (tick - haul.at > HAUL_TICKS || haul.points === 0) return;
  zoomed(ctx, clamp(x, 100, 380), LEAF_Y + 42, 0.7, () => {
    stamp(ctx, haulTag(haul.daring ? words.signs.daring() : ''), 0, 0);
    figure(ctx, haul.points, haul.daring ? 42 : 0, 0);
  });
}

export function drawGauges(ctx: Ctx, state: SeasonsState, view: View): void {
  const { giant } = state;
  drawSun(ctx, state, view);
  stamp(ctx, plaque(multiplierOf(state) * (1 + state.heat * HEAT_PAY), state.heat > 0), 74, 52);
  if (giant) {
    const leftPx = clamp((230 * giant.hitsLeft) / giant.hits, 12, 230);
    box(ctx, 120, 94, 240, 24, 12, { fill: INK, stroke: CREAM, width: 3 });
    box(ctx, 125, 99, leftPx, 14, 7, { fill: isAngry(giant) ? RED : GOLD });
  }
}

export function drawWords(ctx: Ctx, state: SeasonsState, view: View, now: number): void {
  const { phase } = state;
  if (state.offers.question || view.wordless) return;
  const title = headlineOf(state);
  const y = phase === 'serving' ? 510 : 330;
  if (title) stamp(ctx, headline(title), MIDDLE_X, y, 0, Math.max(0.01, easeBack((now - state.phaseAt) / 16)));
  const hint =
    phase === 'cleared' && state.bonus > 0
      ? words.signs.daylight({ bonus: formatNumber(state.bonus) })
      : hintOf(state, view);
  if (hint && !state.outcome) stamp(ctx, bubble(hint), MIDDLE_X, phase === 'playing' ? 142 : y + 62);
}

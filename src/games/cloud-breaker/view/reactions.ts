import type { Cue } from '../../../sim/rules';
import type { Effects } from '../../../runtime/art';
import { semitones } from '../../../runtime/audio/notes';
import { oval, shape } from '../../../runtime/drawing';
import { discSprite, sparkleSprite } from '../../../runtime/particle-sprites';
import { stillBurst, type Burst } from '../../../runtime/particles';
import { sprite } from '../../../runtime/sprites';
import { outlinedText } from '../../../runtime/text';
import { MIDDLE_X, type GardenCue } from '../state';
import { BURST_POINTS, HIT_POINTS } from '../weather';
import { words } from '../words';
import { CREAM, font, GOLD, GREEN, INK, PINK, WATER } from './palette';

const puff = (fill: string) =>
  sprite(28, 24, (ctx) =>
    shape(ctx, 'M7 20C-1 19 0 9 7 9C7 0 21 0 21 9C29 9 29 20 21 20Q14 24 7 20', { fill, stroke: '#27365e55' }),
  );
const fleck = (fill: string) => sprite(12, 8, (ctx) => oval(ctx, 6, 4, 5, 2.8, { fill, stroke: '#27365e88' }));
const droplet = discSprite(8, 3, { fill: WATER, stroke: '#fff' });
const ring = discSprite(44, 19, { stroke: CREAM, width: 3 });

const tossed = { speedPxPerTick: [2, 5], angle: [-2.7, -0.45], gravityPxPerTick2: 0.22, lifeTicks: [20, 32] } as const;
const blown = { drag: 0.9, lifeTicks: [18, 32], size: 'shrink' } as const;
export const FLUFF: Burst = { ...blown, sprites: [puff('#fff')], count: 4, speedPxPerTick: [1, 3], scale: [0.5, 0.8] };
export const POOF: Burst = {
  ...blown,
  sprites: [puff('#fff'), puff('#aab2c6')],
  count: 12,
  speedPxPerTick: [2, 6],
  spreadPx: 20,
  scale: [1, 1.6],
};
export const GLITTER: Burst = {
  ...blown,
  sprites: [sparkleSprite('#fff'), sparkleSprite(GOLD)],
  count: 12,
  speedPxPerTick: [2, 6],
};
export const SPRAY: Burst = { ...tossed, sprites: [droplet], count: 10 };
export const LEAVES: Burst = { ...tossed, sprites: [fleck(GREEN), fleck('#b5ec6a')], count: 3, spin: 0.2 };
export const SOIL: Burst = { ...tossed, sprites: [fleck('#8a5a34'), fleck('#bfa583')], count: 9, spin: 0.2 };
export const RING = stillBurst(ring, 12, 'grow');
export const PETALS: Burst = {
  sprites: [fleck(PINK), fleck(GOLD), fleck(CREAM)],
  count: 16,
  speedPxPerTick: [3, 8],
  drag: 0.94,
  gravityPxPerTick2: 0.09,
  spin: 0.15,
  lifeTicks: [60, 100],
};

/** A combo climbs a major pentatonic scale in the tune's key, in semitones. */
const SCALE = [0, 2, 4, 7, 9, 12, 14, 16, 19, 21];

const lettering = outlinedText(font, INK);

export function react({ type, x, y, value = 0 }: Cue<GardenCue>, effects: Effects): void {
  switch (type) {
    case 'wall':
    case 'stuck':
      effects.burst(RING, x, y);
      return effects.sound(type);
    case 'launch':
    case 'leaf':
      effects.burst(LEAVES, x, y);
      return effects.sound(type, type === 'leaf' ? 0.8 + value / 25 : 1);
    case 'hit':
      effects.burst(FLUFF, x, y);
      // Off to one side, so that the points never hide the ball.
      effects.float(
        `+${HIT_POINTS * value}`,
        x + (x < MIDDLE_X ? 44 : -44),
        y - 8,
        lettering(18 + value, value > 1 ? GOLD : CREAM),
      );
      return effects.sound('hit', semitones(SCALE[value - 1] ?? 0));
    case 'burst':
      effects.burst(POOF, x, y);
      effects.burst(value ? SPRAY : GLITTER, x, y);
      effects.float(`+${BURST_POINTS}`, x, y - 22, lettering(28, '#aee6ff'));
      effects.shake(2);
      return effects.sound('burst');
    case 'splash':
      effects.burst(SPRAY, x, y);
      return effects.sound('splash');
    case 'revived':
      effects.burst(GLITTER, x, y - 20);
      effects.float(words.floats.inBloom(), x, y - 50, lettering(24, '#c4f58a'));
      return effects.sound('revived');
    case 'dropped':
      effects.burst(SOIL, x, y);
      return effects.sound('thud');
    case 'wilted':
      effects.float(words.floats.ouch(), x, y - 50, lettering(26, '#ffb3a8'));
      effects.shake(6);
      return effects.sound('wilted');
    case 'charge':
      return effects.sound('rumble');
    case 'strike':
      effects.burst(GLITTER, x, y);
      effects.shake(3);
      return effects.sound('thunder');
    case 'singed':
      effects.burst(SOIL, x, y);
      return effects.float(words.floats.singed(), x, y - 30, lettering(26, '#ffb3a8'));
    case 'wide':
    case 'twin':
    case 'sticky':
      effects.burst(GLITTER, x, y);
      effects.float(words.floats.seed({ name: words.moments[type]() }), x, y - 30, lettering(26, GOLD));
      return effects.sound('seed');
    case 'cleared':
      for (const side of [-130, 0, 130]) effects.burst(PETALS, x + side, y);
      // A won run has its own phrase.
      if (!value) effects.sound('sunshine');
      return;
    case 'sky':
      return effects.sound('breeze');
  }
}

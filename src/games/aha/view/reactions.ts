import type { Cue } from '../../../sim/rules';
import type { Effects } from '../../../runtime/art';
import { semitones } from '../../../runtime/audio/notes';
import { shape } from '../../../runtime/drawing';
import { discSprite } from '../../../runtime/particle-sprites';
import { stillBurst, type Burst } from '../../../runtime/particles';
import { sprite } from '../../../runtime/sprites';
import { outlinedText } from '../../../runtime/text';
import type { AhaCue } from '../rules';
import { GOOD_POINTS } from '../state';
import { words } from '../words';
import { WIDE } from './layout';
import { BLUE, font, GOLD, GREEN, INK, LIME, RED } from './pen';
import { glint } from './result';

export const tints = { harm: `${RED}77` };

const scrap = (fill: string) =>
  sprite(16, 16, (ctx) => shape(ctx, 'M2 10L5 2 9 5 14 3 12 13Z', { fill, stroke: INK, width: 1.2 }));
const drop = (fill: string) => discSprite(12, 5, { fill });
const ring = discSprite(110, 51, { stroke: LIME, width: 6 });

const RING = stillBurst(ring, 14, 'grow');
export const SPARKS: Burst = {
  sprites: [glint(GREEN), glint(GOLD), glint('#fff')],
  count: 10,
  speedPxPerTick: [3, 8],
  drag: 0.9,
  lifeTicks: [18, 30],
  size: 'shrink',
};
export const SCRAPS: Burst = {
  sprites: [scrap('#f0645f'), scrap('#ffc9c0'), drop('#5e4a35')],
  count: 14,
  speedPxPerTick: [3, 8],
  gravityPxPerTick2: 0.3,
  drag: 0.95,
  spin: 0.3,
  lifeTicks: [22, 36],
};
export const CONFETTI: Burst = {
  sprites: [GOLD, BLUE, LIME, '#f58fb8'].map(drop),
  count: 28,
  speedPxPerTick: [5, 15],
  angle: [-2.5, -0.6],
  gravityPxPerTick2: 0.22,
  drag: 0.97,
  lifeTicks: [50, 85],
};

/** A streak climbs the major scale, in semitones. */
const SCALE = [0, 2, 4, 5, 7, 9, 11, 12];

const lettering = outlinedText(font, '#fff');

export function react({ type, x, y, value = 0 }: Cue<AhaCue>, effects: Effects, { easel } = WIDE): void {
  // Words float upwards, so near the top they start lower down.
  const wordsY = Math.max(60, y - 24);
  switch (type) {
    case 'good':
      effects.burst(RING, x, y);
      effects.burst(SPARKS, x, y);
      effects.float(
        value % 5 === 0 ? words.floats.aha({ goodPoints: GOOD_POINTS }) : `+${GOOD_POINTS}`,
        x,
        wordsY,
        lettering(36, GREEN),
      );
      effects.sound('brush');
      return effects.sound('idea', semitones(SCALE[value - 1] ?? 12));
    case 'bad':
      effects.burst(SCRAPS, x, y);
      effects.float(`-${value}`, x, wordsY, lettering(44, RED));
      effects.shake(7);
      return effects.sound('crumple');
    case 'storm':
      effects.float(words.floats.storm({ value }), x - 130, y + 130, lettering(46, INK));
      effects.shake(2);
      return effects.sound('thunder');
    case 'framed':
    case 'won':
      for (const left of [-15, 555]) effects.burst(CONFETTI, easel.x + left, easel.y + 370);
      if (type === 'framed') effects.float(words.floats.framed(), easel.x + 270, easel.y - 30, lettering(54, BLUE));
      return effects.sound('framed');
    case 'lost':
      effects.shake(11);
      effects.flash(24, tints.harm);
      return effects.sound('rip');
  }
}

import { clamp } from '../../../../sim/maths';
import type { Cue } from '../../../../sim/rules';
import type { Effects } from '../../../../runtime/art';
import { semitones } from '../../../../runtime/audio/notes';
import { discSprite } from '../../../../runtime/particle-sprites';
import { stillBurst, type Burst } from '../../../../runtime/particles';
import { outlinedText } from '../../../../runtime/text';
import { BLUE, font, GREEN, INK, LIME, RED } from '../../view/pen';
import { CONFETTI, SCRAPS, SPARKS } from '../../view/reactions';
import { glint } from '../../view/result';
import { MUSES } from '../muses';
import { FIELD, type EurekaCue } from '../state';
import { words } from '../words';
import { link } from './cast';

export const tints = { harm: `${RED}66` };

const RING = stillBurst(discSprite(70, 31, { stroke: LIME, width: 5 }), 12, 'grow');
const HALO = stillBurst(discSprite(130, 60, { stroke: '#f6c445', width: 6 }), 16, 'grow');
const GLINTS: Burst = { ...SPARKS, sprites: [glint('#6f95f5')], count: 3, speedPxPerTick: [1, 4] };
const SHREDS: Burst = { ...SCRAPS, count: 6 };
const LOST: Burst = {
  sprites: [link(false)],
  count: 1,
  speedPxPerTick: [2, 5],
  gravityPxPerTick2: 0.3,
  spin: 0.2,
  lifeTicks: [28, 40],
};

/** A train climbs the pentatonic scale, in semitones. */
const SCALE = [-5, -3, 0, 2, 4, 7, 9, 12, 14, 16];

const lettering = outlinedText(font, '#fff');

export function react({ type, x, y, value = 0 }: Cue<EurekaCue>, effects: Effects): void {
  const say = (text: string, sizePx: number, fill: string, upPx = 24): void =>
    effects.float(text, clamp(x, 80, FIELD.width - 80), Math.max(70, y - upPx), lettering(sizePx, fill));
  const note = semitones(SCALE[value - 1] ?? 19);
  switch (type) {
    case 'muse':
      effects.burst(SPARKS, x, y);
      return say(words.floats.muse({ title: words.offers[MUSES[value]?.id ?? MUSES[0].id].title() }), 30, BLUE, 44);
    case 'commission':
      return effects.sound('page');
    case 'bulb':
      effects.burst(RING, x, y);
      say(`${value}`, 24, GREEN);
      return effects.sound('idea', note);
    case 'pass':
      effects.burst(GLINTS, x, y);
      if (value > 0) say(`+${value}`, 18, BLUE);
      return effects.sound('pass');
    case 'inspired':
      effects.burst(HALO, x, y);
      return effects.sound('inspired');
    case 'dash':
      return effects.sound('dash');
    case 'cut':
      effects.burst(SHREDS, x, y);
      effects.burst(RING, x, y);
      effects.shake(2);
      effects.sound('snip');
      return effects.sound('idea', note);
    case 'jab':
      effects.burst(SPARKS, x, y);
      say(words.floats.takeThat({ value }), 28, BLUE, -60);
      effects.shake(6);
      return effects.sound('jab');
    case 'swat':
      effects.burst(SHREDS, x, y);
      say(`+${value}`, 18, BLUE);
      return effects.sound('snip');
    case 'shrug':
      effects.burst(SHREDS, x, y);
      return effects.sound('jab', 2);
    case 'snap':
      effects.burst({ ...LOST, count: value }, x, y);
      effects.burst(SHREDS, x, y);
      say(words.floats.snap({ value }), 26, RED);
      effects.shake(3);
      return effects.sound('snap');
    case 'deliver':
      effects.burst(SPARKS, x, y);
      say(`+${value}`, 40, GREEN, 70);
      effects.sound('brush');
      return effects.sound('deliver');
    case 'acclaim':
      say(words.floats.acclaim({ value }), 28, BLUE, 116);
      return effects.sound('inspired', semitones(Math.min(value, 9)));
    case 'painted':
      effects.burst(CONFETTI, x, y);
      return effects.sound('framed');
    case 'framed':
      effects.burst(CONFETTI, x, y);
      say(words.floats.gallery({ value }), 30, BLUE, 170);
      return effects.sound('framed');
    case 'hit':
      effects.burst(SCRAPS, x, y);
      effects.burst({ ...LOST, count: value }, x, y);
      effects.shake(8);
      effects.flash(18, tints.harm);
      return effects.sound('crumple');
    case 'throw':
      return effects.sound('tut');
    case 'warn':
      return effects.sound('warn');
    case 'stroke':
      effects.shake(3);
      return effects.sound('dash', 0.6);
    case 'clock':
      if (value <= 3) effects.float(`${value}`, FIELD.width / 2, 260, lettering(64, INK));
      return effects.sound('tick');
    case 'late':
      say(words.floats.unfinished(), 34, RED, 110);
      effects.shake(6);
      return effects.sound('thunder');
    case 'lost':
      effects.shake(11);
      return effects.sound('rip');
  }
}

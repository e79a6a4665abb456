import type { Cue } from '../../../../sim/rules';
import type { Effects } from '../../../../runtime/art';
import { semitones } from '../../../../runtime/audio/notes';
import { clamp } from '../../../../sim/maths';
import { discSprite, sparkleSprite } from '../../../../runtime/particle-sprites';
import { stillBurst, type Burst } from '../../../../runtime/particles';
import { outlinedText } from '../../../../runtime/text';
import { GROUND_Y, LEAF_Y } from '../../state';
import { CREAM, font, GOLD, INK } from '../../view/palette';
import { FLUFF, GLITTER, LEAVES, PETALS, POOF, RING, SOIL, SPRAY } from '../../view/reactions';
import { SEEDS } from '../seeds';
import type { SeasonsCue } from '../state';
import { words } from '../words';
import { FLAME } from './cast';

export const tints = { bolt: '#b9a2ff' };

const PUFF: Burst = { ...POOF, count: 6, spreadPx: 10, scale: [0.7, 1.1] };
const SPLASH: Burst = { ...SPRAY, count: 3 };
const GLINT: Burst = { ...GLITTER, count: 4 };
const SPARKS: Burst = {
  ...GLITTER,
  sprites: [sparkleSprite(FLAME), sparkleSprite(GOLD)],
  angle: [-2.8, -0.35],
  speedPxPerTick: [4, 10],
};
const SHOCK = stillBurst(discSprite(120, 55, { stroke: GOLD, width: 6 }), 14, 'grow');

/** A major pentatonic scale in the tune's key, in semitones. */
const SCALE = [0, 2, 4, 7, 9, 12, 14, 16, 19, 21, 24];
const note = (step: number): number => semitones(SCALE[clamp(Math.floor(step), 0, SCALE.length - 1)] ?? 0);

const lettering = outlinedText(font, INK);
const SORRY = lettering(22, '#ffb3a8');

export function react({ type, x, y, value = 0 }: Cue<SeasonsCue>, effects: Effects): void {
  // Words about the leaf go below it and its running sum, where they hide nothing that falls.
  const tell = (text: string, style = SORRY): void => effects.float(text, clamp(x, 90, 390), LEAF_Y + 112, style);
  switch (type) {
    case 'sky':
      return effects.sound(value ? 'rumble' : 'breeze');
    case 'planted':
      effects.burst(GLITTER, x, GROUND_Y);
      return tell(
        words.floats.seed({ title: words.offers[SEEDS[value]?.id ?? SEEDS[0].id].title() }),
        lettering(26, '#c4f58a'),
      );
    case 'serve':
    case 'pip':
      return effects.sound('launch', type === 'pip' ? 1.8 : 1);
    case 'wall':
      effects.burst(RING, x, y);
      return effects.sound('wall');
    case 'leaf':
      effects.burst(LEAVES, x, y);
      return effects.sound('leaf');
    case 'flick':
      return effects.sound('swish');
    case 'curl':
      tell(words.floats.tooEarly());
      return effects.sound('stuck');
    case 'tip':
      return tell(words.floats.offTip());
    case 'cooled':
      return effects.sound('cooled');
    case 'smash':
      effects.burst(SPARKS, x, y);
      effects.shake(2);
      if (value === 1) tell(words.floats.smash(), lettering(26, GOLD));
      return effects.sound('smash', note(value / 2));
    case 'hit':
      effects.burst(FLUFF, x, y);
      return effects.sound('hit');
    case 'burst':
      effects.burst(PUFF, x, y);
      effects.float(`${value}`, x, y - 14, lettering(17, CREAM));
      return effects.sound('pop', note((480 - y) / 45));
    case 'blast':
      effects.burst(SHOCK, x, y);
      effects.shake(4);
      return effects.sound('burst');
    case 'burn':
      return effects.burst(GLINT, x, y);
    case 'rain':
    case 'gold':
      effects.burst(type === 'gold' ? GLINT : SPLASH, x, y);
      return effects.sound('plink', note(x / 96 + (type === 'gold' ? 3 : 0)));
    case 'daring':
      effects.burst(GLITTER, x, y);
      return effects.sound('seed');
    case 'splash':
      return effects.burst(SPLASH, x, y);
    case 'chilled':
      tell(words.floats.hail());
      effects.shake(4);
      return effects.sound('stuck', 2);
    case 'bloom':
      return effects.sound('bloom', note(value / 2));
    case 'charge':
      return effects.sound('rumble');
    case 'strike':
      effects.burst(GLITTER, x, y);
      effects.flash(10, tints.bolt);
      effects.shake(5);
      return effects.sound('thunder');
    case 'net':
    case 'life':
      effects.burst(GLITTER, x, y);
      tell(type === 'net' ? words.floats.savedByIvy() : words.floats.ladybirdBack(), lettering(22, '#c4f58a'));
      return effects.sound('revived');
    case 'lost':
      effects.burst(SOIL, x, value ? y : GROUND_Y);
      tell(value ? words.floats.struck() : words.floats.dropped());
      effects.shake(7);
      return effects.sound('wilted');
    case 'giantHit':
      effects.burst(PUFF, x, y);
      effects.float(`${value}`, x, y, lettering(22, GOLD));
      effects.shake(3);
      return effects.sound('thud', 1.4);
    case 'giantDown':
      for (const side of [-40, 0, 40]) effects.burst(POOF, x + side, y);
      effects.burst(SHOCK, x, y);
      effects.float(`${value}`, x, y, lettering(40, GOLD));
      effects.shake(10);
      return effects.sound('thunder', 0.7);
    case 'cleared':
      for (const side of [-120, 120]) effects.burst(PETALS, x + side, y);
      return effects.sound('sunshine');
    case 'dusk':
      return effects.sound('breeze', 0.6);
  }
}

import type { Cue } from '../../../../sim/rules';
import type { Effects } from '../../../../runtime/art';
import { semitones } from '../../../../runtime/audio/notes';
import { discSprite } from '../../../../runtime/particle-sprites';
import { stillBurst, type Burst } from '../../../../runtime/particles';
import { CREAM, line } from '../../view/palette';
import {
  BANG,
  BLOTS,
  COINS,
  react as reactAsOriginal,
  SMOKE,
  SPARKS,
  SPLINTERS,
  SPRAY,
  lettering,
} from '../../view/reactions';
import { WATERLINE_Y, type OdysseyCue } from '../state';
import { words } from '../words';

const SHOCK = stillBurst(discSprite(190, 88, line(8, '#ffd865')), 16, 'grow');
const SPILL: Burst = { ...COINS, count: 12, lifeTicks: [30, 50] };
const STEAM: Burst = { ...SMOKE, count: 10, angle: [-2.4, -0.7], lifeTicks: [40, 80], spreadPx: 30 };
const VOLLEY: Burst = { ...BANG, count: 8, spreadPx: 110, lifeTicks: [10, 26] };
const SPLASH: Burst = { ...SPRAY, count: 7, spreadPx: 8 };

export function react({ type, x, y, value = 0 }: Cue<OdysseyCue>, effects: Effects): void {
  const cry = (text: string, sound: string, colour = CREAM): void => {
    effects.float(text, x, y - 50, lettering(30, colour));
    effects.sound(sound);
  };
  switch (type) {
    case 'hit':
    case 'clang':
    case 'throw':
    case 'dive':
    case 'crash':
      return reactAsOriginal({ type, x, y, value }, effects);
    case 'roar':
      effects.burst(SPRAY, x, WATERLINE_Y);
      effects.shake(5);
      return effects.sound('roar', value ? 0.7 : 1);
    case 'arrive':
      return effects.sound('bell');
    case 'bought':
      return effects.sound('till');
    case 'fire':
      effects.burst(SMOKE, x + 56, y);
      // The guns ring higher as they heat, so that a jam can be heard coming.
      return effects.sound('gun', 1 + value);
    case 'miss':
      effects.burst(SPLASH, x, y);
      return effects.sound('splash');
    case 'jam':
      effects.burst(STEAM, x + 40, y);
      return cry(words.floats.jammed(), 'hiss', '#ff9a7a');
    case 'dud':
    case 'windup':
    case 'feint':
    case 'gape':
      return effects.sound(type);
    case 'fooled':
      effects.burst(SPARKS, x, y);
      return cry(words.floats.fooled(), 'clang', '#9ad4ff');
    case 'checked':
      return cry(words.floats.scaredOff(), 'whoosh');
    case 'glance':
      effects.burst(SPARKS, x, y);
      return cry(words.floats.glancedOff(), 'clang');
    case 'stagger':
      effects.burst(SHOCK, x, y);
      effects.burst(SPILL, x, y);
      effects.float(words.floats.stagger(), x, y - 120, lettering(44, CREAM));
      effects.shake(7);
      effects.flash(8);
      return effects.sound('stagger', semitones(value));
    case 'broadside':
      effects.burst(VOLLEY, x, y);
      effects.shake(10);
      return effects.sound('crash', 1.4);
    case 'swivel':
      effects.burst(BANG, x, y);
      return effects.sound('gun', 2.4);
    case 'smash':
      effects.burst(value ? VOLLEY : BANG, x, y);
      effects.burst(value ? SPLINTERS : BLOTS, x, y);
      return effects.sound('hit', 1.5);
    case 'gold':
      effects.float(`+${value}`, x, y - 20, lettering(value < 30 ? 24 : value < 200 ? 32 : 42, '#ffd865'));
      return effects.sound('coin');
    case 'mend':
      return cry(words.floats.hull({ value }), 'till', '#b8f0a0');
    case 'beaten':
      effects.burst(COINS, x, y);
      effects.shake(6);
      return effects.sound('groan');
    case 'fled':
      return cry(words.floats.gotAway(), 'bubbles');
    case 'wrecked':
      effects.burst(SPLINTERS, x, y);
      return effects.sound('bubbles');
  }
}

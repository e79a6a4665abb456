import { clamp } from '../../../../sim/maths';
import type { Cue } from '../../../../sim/rules';
import type { Effects } from '../../../../runtime/art';
import { semitones } from '../../../../runtime/audio/notes';
import { outlinedText } from '../../../../runtime/text';
import { font, GOLD, INK, SPARK } from '../../view/palette';
import { CONFETTI, GLINTS, RING, SMOKE, SPARKS } from '../../view/reactions';
import { FIELD, type WireCue } from '../state';
import { words } from '../words';
import { GREEN } from './cast';

const lettering = outlinedText(font, INK);

export function react({ type, x, y, value = 0 }: Cue<WireCue>, effects: Effects): void {
  // Words rise from beside the rod, so that they hide neither it nor the wire ahead.
  const beside = clamp(x + (x < FIELD.width / 2 ? 96 : -96), 70, FIELD.width - 70);
  switch (type) {
    case 'ride':
      return effects.sound('curtain');
    case 'setPiece':
      effects.shake(3);
      return effects.sound('siren');
    case 'pickUp':
      effects.burst(GLINTS, x, y);
      return effects.sound('pickUp');
    case 'bulb':
    case 'jolt':
      effects.burst(GLINTS, x, y);
      effects.float(`+${value}`, beside, y, lettering(20, type === 'bulb' ? GOLD : SPARK));
      return effects.sound(type);
    case 'raise':
      effects.burst(GLINTS, x, y);
      effects.float(`×${value}`, beside, y + 30, lettering(42, GOLD));
      return effects.sound('raise', semitones(2 * Math.min(value, 8)));
    case 'bank':
      effects.burst(RING, x, y);
      effects.burst(value >= 500 ? SPARKS : GLINTS, x, y);
      effects.float(`+${value}`, beside, y + 30, lettering(value >= 500 ? 40 : 28, GREEN));
      return effects.sound(value >= 500 ? 'jackpot' : 'bank');
    case 'mend':
      effects.float(words.floats.fuseMended(), clamp(x, 110, FIELD.width - 110), y + 110, lettering(24, GREEN));
      return effects.sound('mend');
    case 'zap':
      effects.burst(SMOKE, x, y);
      effects.burst(SPARKS, x, y);
      effects.shake(7);
      effects.flash(14);
      return effects.sound('zap');
    case 'spill':
      effects.float(`−${value}`, beside, y, lettering(34, '#ff8a5c'));
      return effects.sound('powerDown');
    case 'return':
      return effects.burst(RING, x, y);
    case 'bell':
      effects.burst(RING, x, y);
      effects.burst(CONFETTI, x, y);
      effects.float(`+${value}`, x, y - 70, lettering(44, GREEN));
      return effects.sound('bell');
  }
}

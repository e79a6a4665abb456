import type { Cue } from '../../../../sim/rules';
import type { Effects } from '../../../../runtime/art';
import { semitones } from '../../../../runtime/audio/notes';
import type { Burst } from '../../../../runtime/particles';
import { outlinedText } from '../../../../runtime/text';
import { CORAL, CREAM, font, INK, MUSTARD } from '../../view/paper';
import { CONFETTI, DRAUGHT, DUST, FEATHERS, SPARKS } from '../../view/reactions';
import { FIELD, GROUND_Y, type JourneyCue } from '../state';
import { words } from '../words';
import { chickAt } from './cast';

export const tints = { harm: `${CORAL}88`, gold: `${MUSTARD}aa`, crash: `${CREAM}aa` };

/** A lost chick is not hurt: it flies off. */
const SCATTERED: Burst = {
  sprites: [chickAt(0)],
  count: 1,
  speedPxPerTick: [2.5, 3.5],
  angle: [-2.2, -1.7],
  spin: 0.15,
  lifeTicks: [60, 70],
};
/** In semitones: higher things ring higher, so that a slope of seeds plays a scale. */
const PENTATONIC = [0, 2, 4, 7, 9];

const lettering = outlinedText(font, INK);

function pitchAt(y: number, stepPx: number): number {
  const step = Math.max(0, Math.floor((GROUND_Y - y) / stepPx)) % 10;
  return semitones((PENTATONIC[step % 5] ?? 0) + (step >= 5 ? 12 : 0));
}

export function react({ type, x, y, value = 0 }: Cue<JourneyCue>, effects: Effects): void {
  switch (type) {
    case 'flap':
      effects.burst(DRAUGHT, x - 14, y + 8);
      return effects.sound('flap');
    case 'land':
      return effects.sound('land');
    case 'setPiece':
      effects.shake(4);
      return effects.sound('looming');
    case 'gate':
      return effects.sound('gate');
    case 'seed':
      effects.burst({ ...SPARKS, count: 2 }, x, y);
      return effects.sound('seed', pitchAt(y, 11));
    case 'ring':
      effects.burst(SPARKS, x, y);
      effects.float(`+${value}`, x - 20, y - 44, lettering(26, '#a6fff0'));
      return effects.sound('ring', pitchAt(y, 70));
    case 'gold':
      effects.burst(CONFETTI, x, y);
      effects.float(`+${value}`, x - 20, y - 44, lettering(36, MUSTARD));
      return effects.sound('gold');
    case 'chick':
      effects.burst(SPARKS, x, y);
      effects.float(value ? `+${value}` : 'A chick!', x - 70, y - 16, lettering(26, '#ffe066'));
      return effects.sound('cheep');
    case 'shave':
      effects.burst(SPARKS, x - 14, y);
      effects.float(words.floats.close({ value }), x - 50, y + 48, lettering(24, MUSTARD));
      return effects.sound('shave');
    case 'multiplier':
      effects.burst({ ...CONFETTI, count: 10 }, FIELD.width / 2, 50);
      return effects.sound('climb', semitones(Math.min(12, value)));
    case 'faded':
      return effects.sound('faded');
    case 'screech':
      return effects.sound('screech');
    case 'swarm':
      effects.float(words.floats.smashThrough(), x + 20, y - 70, lettering(30, CREAM));
      return effects.sound('land', semitones(7));
    case 'smash':
      effects.burst(CONFETTI, x, y);
      effects.float(words.floats.smash({ value }), x, y - 30, lettering(28, MUSTARD));
      effects.shake(4);
      return effects.sound('crash', 1.4);
    case 'bounce':
      effects.burst(DUST, x, y);
      return effects.sound('thud');
    case 'hit':
      effects.burst({ ...SCATTERED, count: value }, x - 40, y);
      effects.burst(FEATHERS, x, y);
      effects.float(words.floats.lost({ value }), x, y - 50, lettering(26, '#ffb3a8'));
      effects.shake(6);
      effects.flash(16, tints.harm);
      effects.sound('cheep', 0.7);
      return effects.sound('crash');
    case 'reborn':
      effects.burst(CONFETTI, x, y);
      effects.float(words.floats.risenAgain(), x + 20, y - 50, lettering(34, MUSTARD));
      effects.flash(24, tints.gold);
      return effects.sound('gold', 0.75);
    case 'crash':
      effects.burst(FEATHERS, x, y);
      effects.shake(8);
      effects.flash(16, tints.crash);
      return effects.sound('crash', 0.8);
    case 'grub':
      effects.burst(SPARKS, x + 20, y);
      effects.float(`A grub! +${value}`, x + 80, y - 40, lettering(28, MUSTARD));
      return effects.sound('gold', 1.2);
    case 'home':
      effects.burst({ ...CONFETTI, count: 10 }, x - 50, y);
      effects.float(`+${value}`, x - 50, y - 40, lettering(30, '#ffe066'));
      return effects.sound('cheep', 1.2);
  }
}

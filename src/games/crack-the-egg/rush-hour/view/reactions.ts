import type { Cue } from '../../../../sim/rules';
import type { Effects } from '../../../../runtime/art';
import { semitones } from '../../../../runtime/audio/notes';
import { discSprite } from '../../../../runtime/particle-sprites';
import { stillBurst } from '../../../../runtime/particles';
import { outlinedText } from '../../../../runtime/text';
import { CREAM, font, GOLD, INK, RED } from '../../view/palette';
import { EMBERS, GLITTER, SHELL, SPLAT, STEAM } from '../../view/reactions';
import type { RushCue } from '../state';
import { words } from '../words';

export const tints = { harm: `${RED}88` };

const HALO = stillBurst(discSprite(140, 64, { stroke: GOLD, width: 8 }), 12, 'grow');
const PUFF = { ...STEAM, count: 2 };
const lettering = outlinedText(font, INK);

const MISTAKES = {
  slipped: [words.floats.missed, 'buzzer'],
  broken: [words.floats.notBlue, 'splat'],
  bitten: [words.floats.fox, 'snap'],
} as const;
const PRIZES = { bonus: words.floats.bonus, vent: words.floats.jackpot, filled: words.floats.filled };

export function react({ type, x, y, value = 0 }: Cue<RushCue>, effects: Effects): void {
  switch (type) {
    case 'perfect':
    case 'gold':
      effects.burst(HALO, x, y);
      effects.burst(type === 'gold' ? GLITTER : SHELL, x, y);
      // Points show below the line, where they hide no egg that is still to come.
      effects.float(`+${value}`, x, y + 100, lettering(type === 'gold' ? 36 : 28, type === 'gold' ? GOLD : CREAM));
      return effects.sound(type);
    case 'early':
    case 'late':
      effects.burst(SHELL, x, y);
      effects.float(type === 'early' ? words.floats.early() : words.floats.late(), x, y + 70, lettering(26, '#bfe8ff'));
      return effects.sound('safe');
    case 'doused':
      effects.burst(PUFF, x, y);
      effects.burst(EMBERS, x, y);
      return effects.sound('douse');
    case 'whiff':
      return effects.sound('whiff');
    case 'simmer':
      effects.float(`+${value}`, x, y + 100, lettering(20, '#d9ffb0'));
      return effects.sound('simmer');
    case 'swept':
      return effects.burst(PUFF, x, y);
    case 'caught':
      effects.float(words.floats.caught(), x, y + 40, lettering(28, '#9dffd8'));
      return effects.sound('safe', 2);
    case 'bonus':
    case 'vent':
    case 'filled':
      effects.burst(type === 'vent' ? STEAM : GLITTER, x, y + 120);
      effects.float(PRIZES[type]({ value }), x, y + 145, lettering(34, CREAM));
      return effects.sound('streak', type === 'bonus' ? 1.5 : 1);
    case 'hotter':
      effects.burst(EMBERS, 190, 50);
      return effects.sound('streak', semitones(value));
    case 'life':
      effects.float('+1 life', x, 190, lettering(38, '#ffb0cf'));
      return effects.sound('life');
    case 'slipped':
    case 'broken':
    case 'bitten':
      if (type === 'broken') effects.burst(SPLAT, x, y);
      effects.float(MISTAKES[type][0](), x, y - 50, lettering(38, '#ff9c94'));
      effects.shake(6);
      effects.flash(22, tints.harm);
      return effects.sound(MISTAKES[type][1]);
    case 'closed':
      for (const left of [100, 240, 380]) effects.burst(GLITTER, left, 260);
      return effects.sound('life');
    case 'shift':
    case 'rush':
      return effects.sound('whistle', type === 'rush' ? 1.33 : 1);
    case 'over':
      effects.shake(9);
      return effects.sound('brake');
  }
}

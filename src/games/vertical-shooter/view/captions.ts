import { moments } from '../../captions';
import type { Captions } from '../../contract';
import { COUNTDOWN_SECONDS } from '../rules';
import { type ShooterState, type ShooterCue } from '../state';
import { words } from '../words';

export const captions: Captions<ShooterState> = {
  moment: moments<ShooterState, ShooterCue>({
    'kill-boss': words.moments.killBoss,
    milestone: words.moments.milestone,
    wave: (_, { wave }) => words.stage({ number: wave }),
    boss: (_, state) => words.moments.boss({ number: state.wave }),
    shieldLost: words.moments.shieldLost,
    shipLost: words.moments.shipLost,
    timeUp: words.moments.timeUp,
    countdown: ({ value }) => (value === COUNTDOWN_SECONDS ? words.moments.countdown() : undefined),
  }),
  stage: (index) => words.stage({ number: index + 1 }),
};

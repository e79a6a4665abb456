import { catalogue } from '../../words/catalogue';

/** How a race came out: `own` is said to the one who ran it, and `told` to anybody. */
export const words = catalogue({
  own: {
    neither: 'Neither you nor {rival} finished, so nobody wins.',
    onlyRival: '{rival} finished in {mark}, and you did not.',
    onlyRunner: 'You beat {rival}, who did not finish.',
    left: 'You left the race with {rival}, so nobody wins.',
    won: 'You beat {rival}.',
    lost: '{rival} beat you.',
    wonByTime: 'You beat {rival} ({mark}) by {time}.',
    lostByTime: '{rival} ({mark}) beat you by {time}.',
    wonByScore: 'You beat {rival} ({mark}) by {points, plural, one {# point} other {# points}}.',
    lostByScore: '{rival} ({mark}) beat you by {points, plural, one {# point} other {# points}}.',
  },
  told: {
    neither: 'Neither {runner} nor {rival} finished, so nobody wins.',
    onlyRival: '{rival} finished in {mark}, and {runner} did not.',
    onlyRunner: '{runner} beat {rival}, who did not finish.',
    left: '{runner} left the race with {rival}, so nobody wins.',
    won: '{runner} beat {rival}.',
    lost: '{rival} beat {runner}.',
    wonByTime: '{runner} beat {rival} ({mark}) by {time}.',
    lostByTime: '{rival} ({mark}) beat {runner} by {time}.',
    wonByScore: '{runner} beat {rival} ({mark}) by {points, plural, one {# point} other {# points}}.',
    lostByScore: '{rival} ({mark}) beat {runner} by {points, plural, one {# point} other {# points}}.',
  },
  deadHeat: 'A dead heat with {rival}.',
});

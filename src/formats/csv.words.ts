import { catalogue } from '../words/catalogue';

/** The columns' heads, in order: those `before` a game's own statistics, and those `after`. */
export const words = catalogue({
  before: {
    rank: 'Rank',
    player: 'Player',
    score: 'Score',
    time: 'Time (s)',
    outcome: 'Outcome',
    date: 'Date',
    device: 'Device',
  },
  withUnit: '{label} ({unit})',
  after: { seed: 'Seed', seedChosen: 'Seed chosen', recovered: 'Recovered', replay: 'Replay', who: 'Who' },
});

// npm run cups -- [count]    Plays dealt cups of three events between two bots, and says how often each wins.
import { standingsOf } from '../../src/formats/cup';
import { EVENT_TICKS } from '../../src/formats/turn-id';
import { playBot } from '../../src/sim/bots';
import { parOf } from '../../src/sim/par';
import { createRandom, randomInt } from '../../src/sim/random';
import { resultOf } from '../../src/sim/run';
import { loadGames, setupFor } from './games';

const count = Number(process.argv[2] ?? 200);
const games = await loadGames([]);
const pars = new Map();

function playEvent({ info, game }, seed, entrants) {
  const mode = info.modes.find(({ id }) => id === info.cupMode) ?? info.modes[0];
  const turns = entrants.map(({ bot, difficulty, handicap }) => {
    const [setup, key] = [setupFor(game, mode.id, difficulty, seed), `${info.id} ${difficulty} ${handicap}`];
    if (!pars.has(key)) pars.set(key, parOf(game, setup, handicap, EVENT_TICKS));
    return { par: pars.get(key), result: resultOf(playBot(game, setup, bot, EVENT_TICKS).run) };
  });
  return { rankBy: mode.rankBy, turns };
}

const entrant = (bot, difficulty, handicap = bot) => ({ bot, difficulty, handicap });

const CASES: [string, number[], ReturnType<typeof entrant>[]][] = [
  ['Fitting handicaps', [30, 30], [entrant('novice', 'easy'), entrant('expert', 'hard')]],
  [
    'One difficulty and one handicap',
    [0, 85],
    [entrant('novice', 'normal', 'casual'), entrant('expert', 'normal', 'casual')],
  ],
];

for (const [title, least, entrants] of CASES) {
  const wins = [0, 0];
  for (let i = 0; i < count; i++) {
    const [random, left] = [createRandom(`cup ${i}`, 'cup'), [...games]];
    const events = [0, 1, 2].map((event) =>
      playEvent(left.splice(randomInt(random, 0, left.length - 1), 1)[0], `cup ${i} ${event}`, entrants),
    );
    const [first, second] = standingsOf({ entrants, events });
    if (second.place > 1) wins[first.seat] += 100 / count;
  }
  console.log(
    `${title}: ${entrants.map(({ bot, difficulty }, i) => `the ${bot} on ${difficulty} wins ${wins[i].toFixed(1)}%`).join(', ')}`,
  );
  if (wins.some((share, i) => share < least[i])) process.exitCode = 1;
}

// npm run cups -- [count]    Plays dealt cups of three events between the four bots, and says how often each wins.
import { standingsOf } from '../../src/formats/cup';
import { EVENT_TICKS } from '../../src/formats/turn-id';
import { playBot } from '../../src/sim/bots';
import { parOf } from '../../src/sim/par';
import { createRandom, randomInt } from '../../src/sim/random';
import { resultOf } from '../../src/sim/run';
import { MEANT_FOR } from '../contract/targets';
import { loadGames, setupFor } from './games';

const count = Number(process.argv[2] ?? 200);
const games = await loadGames();
const entrants = Object.entries(MEANT_FOR).map(([difficulty, bot]) => ({ bot, difficulty }));
/** A par takes many runs, so each game has only this many seeds. A turn's own luck is new in every cup. */
const SEEDS = 5;
const pars = new Map();
const firsts = new Map(games.map(({ id }) => [id, entrants.map(() => 0)]));

function playEvent({ info, game }, seed, luck) {
  const mode = info.modes.find(({ id }) => id === info.cupMode) ?? info.modes[0];
  const turns = entrants.map(({ bot, difficulty }) => {
    const [setup, key] = [setupFor(game, mode.id, difficulty, seed), `${info.id} ${difficulty} ${seed}`];
    if (!pars.has(key)) pars.set(key, parOf(game, setup, bot, EVENT_TICKS));
    return { par: pars.get(key), result: resultOf(playBot(game, setup, bot, EVENT_TICKS, luck).run) };
  });
  const event = { rankBy: mode.rankBy, turns };
  firsts.get(info.id)[standingsOf({ entrants, events: [event] })[0].seat]++;
  return event;
}

const wins = entrants.map(() => 0);
for (let i = 0; i < count; i++) {
  const [random, left] = [createRandom(`cup ${i}`, 'cup'), [...games]];
  const events = [0, 1, 2].map(() =>
    playEvent(left.splice(randomInt(random, 0, left.length - 1), 1)[0], `cup ${i % SEEDS}`, `cup ${i}`),
  );
  const winners = standingsOf({ entrants, events }).filter(({ place }) => place === 1);
  for (const { seat } of winners) wins[seat] += 100 / count / winners.length;
}
console.table(Object.fromEntries(firsts));
for (const [i, { bot, difficulty }] of entrants.entries())
  console.log(`The ${bot} on ${difficulty} wins ${wins[i].toFixed(1)}%.`);
if (wins.some((share) => share < 15 || share > 35)) process.exitCode = 1;

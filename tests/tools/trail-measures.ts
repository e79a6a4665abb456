import { createBot, LIMITS } from '../../src/sim/bots';
import { IDLE } from '../../src/sim/input';
import { startRun, stepRun } from '../../src/sim/run';
import { MAX_STARS, starsFor } from '../../src/sim/stars';
import { TICKS_PER_SECOND } from '../../src/sim/ticks';
import { DIFFICULTIES } from '../../src/sim/tuning';
import { STRETCHES } from '../../src/trail/walk';
import { createMasher } from '../contract/inputs';
import { median } from './games';
import { tableOf } from './pages';
import { loadStopGame, stopSetup } from './stops';

const MOST_TICKS = 90 * TICKS_PER_SECOND;
/** Nobody is stuck: who must pass, and where. */
const PASSERS = { gentle: 'beginner', easy: 'novice', normal: 'casual' };
/** A bot sees through a twist of the view, so it plays one with slower and less steady hands. This is an assumption. */
const REMIX_HANDICAP = 1.4;

export function playStop(stop, difficulty, player) {
  const run = startRun(stop.logic, stopSetup(stop, difficulty));
  while (!run.state.outcome && run.ticks < MOST_TICKS) stepRun(run, player(run.state));
  return { ...run.state, stars: starsFor(run.state.score), seconds: run.ticks / TICKS_PER_SECOND };
}

/** The stars that idling and mashing take, at all presets together. */
export const freeStars = (stop, field, tries) =>
  DIFFICULTIES.flatMap((difficulty) =>
    [() => IDLE, ...Array.from({ length: tries }, (_, i) => createMasher(`${stop.id} ${i}`, field))].map(
      (player) => playStop(stop, difficulty, player).stars,
    ),
  ).filter(Boolean).length;

const shareOf = (runs, test) => runs.filter(test).length / runs.length;
const percent = (share) => `${Math.round(share * 100)}%`;
const marked = (figure, isMet) => (isMet ? figure : `**${figure}**`);
const meanStars = (runs) => runs.reduce((sum, { stars }) => sum + stars, 0) / runs.length;

/** What a tenth, a quarter, half, three quarters and nine tenths of the runs did at least as well as. */
function spreadOf(runs, goal) {
  const figure = (run) =>
    goal.kind === 'reach' && run.end !== 'reached'
      ? `(${Math.floor(run.count)}, ${run.end})`
      : Math.round(10 * (goal.kind === 'reach' ? run.cost : run.count)) / 10;
  const sorted = runs.toSorted((a, b) => a.score - b.score);
  return [0.1, 0.25, 0.5, 0.75, 0.9].map((share) => figure(sorted[Math.floor(share * runs.length)])).join(' ');
}

function measureChallenge(stop, game, tries) {
  const scale = game.brief.isRemixed ? REMIX_HANDICAP : 1;
  function trial(level, difficulty) {
    const { timingMs, reactionMs } = LIMITS[level];
    const who = { like: level, timingMs: timingMs * scale, reactionMs: reactionMs * scale };
    const runs = Array.from({ length: tries }, (_, i) =>
      playStop(stop, difficulty, createBot(stop.logic, who, `try ${i}`)),
    );
    const goal = stop.logic.goalAt(difficulty);
    return Object.assign(runs, { note: `${level} on ${difficulty} (stars at ${goal.stars}): ${spreadOf(runs, goal)}` });
  }
  const passers = Object.entries(PASSERS).map(([difficulty, level]) => trial(level, difficulty));
  const [expert, novice, onHard] = [trial('expert', 'normal'), trial('novice', 'normal'), trial('expert', 'hard')];
  const least = stop.stretch >= STRETCHES.length - 2 ? 0.25 : 0.5;
  const [mastered, lucky] = [expert, novice].map((runs) => shareOf(runs, ({ stars }) => stars === MAX_STARS));
  const lengths = [...passers, expert].map(
    (runs) => median(runs.flatMap((run) => (run.stars ? run.seconds : []))) ?? 0,
  );
  const free = freeStars(stop, game.field, tries);
  return {
    casual: meanStars(passers.at(-1)),
    notes: [...passers, novice, expert, onHard].map(({ note }) => note),
    cells: [
      ...passers
        .map((runs) => shareOf(runs, ({ stars }) => stars > 0))
        .map((share) => marked(percent(share), share >= least)),
      marked(percent(mastered), mastered >= 0.1 && mastered <= 0.6),
      marked(percent(lucky), lucky < 0.05),
      marked(`${free}`, free === 0),
      marked(
        lengths.map(Math.round).join(' '),
        lengths.every((seconds) => seconds >= 14.5 && seconds <= 60),
      ),
    ],
  };
}

/** Prints the Trail's measures for these stops, with each miss in bold. For one game's or fewer, it adds the spreads. */
export async function reportTrail(stops, tries) {
  const [rows, notes, casual] = [[], [], STRETCHES.map(() => [])];
  for (const stop of stops.filter(({ kind }) => kind !== 'lesson')) {
    const measured = measureChallenge(stop, await loadStopGame(stop), tries);
    rows.push([stop.id, stop.stretch + 1, ...measured.cells, measured.casual.toFixed(2)]);
    notes.push(stop.id, ...measured.notes.map((note) => `  ${note}`));
    casual[stop.stretch].push(measured.casual);
  }
  const heads = ['Beginner passes', 'Novice passes', 'Casual passes', 'Expert’s three', 'Novice’s three', 'Free stars'];
  console.log(tableOf(['Stop', 'Stretch', ...heads, 'Seconds', 'Casual’s stars'], rows));
  if (rows.length <= 10) console.log(`\n${notes.join('\n')}`);
  else {
    const shares = casual.map((all) => all.reduce((sum, stars) => sum + stars, 0) / all.length / MAX_STARS);
    const falling = shares.map((share, i) => marked(percent(share), !(share >= shares[i - 1])));
    console.log(`\nThe casual’s share of the stars on Normal, by stretch: ${falling.join(', ')}`);
  }
  for (const stop of stops.filter(({ kind }) => kind === 'lesson')) {
    const runs = Array.from({ length: tries }, (_, i) =>
      playStop(stop, 'gentle', createBot(stop.logic, 'beginner', `try ${i}`)),
    );
    const longest = Math.max(...runs.map(({ seconds }) => seconds));
    console.log(`${stop.id}: the beginner takes at most ${marked(`${Math.round(longest)} s`, longest < 30)}`);
  }
}

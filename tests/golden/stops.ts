import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { toBase64 } from '../../src/formats/base64';
import { createBot } from '../../src/sim/bots';
import { Pointer } from '../../src/sim/input';
import { createRecorder } from '../../src/sim/replay';
import { resultOf, startRun, stepRun } from '../../src/sim/run';
import { MAX_STARS } from '../../src/sim/stars';
import { DIFFICULTIES } from '../../src/sim/tuning';
import { stopSetup } from '../tools/stops';

const FOLDER = 'tests/golden/stops';
const MOST_TICKS = 3600;
const TRIES = 150;

/** By preset: a run that takes three stars, and what the stop asks there. */
export const readStopRuns = ({ id }) =>
  existsSync(`${FOLDER}/${id}.json`) ? JSON.parse(readFileSync(`${FOLDER}/${id}.json`, 'utf8')) : {};

export function asksOf({ logic }, difficulty) {
  const { stars, count, seconds } = logic.goalAt?.(difficulty) ?? {};
  return { stars, count, seconds };
}

/** Its hand moves on every fourth tick, which keeps a replay small. */
function thrifty(player) {
  let [last, tick] = [undefined, 0];
  return (state) => {
    const input = player(state);
    const isPlain = !input.pressed && input.pointer === Pointer.place && last?.pointer === Pointer.place;
    if (tick++ % 4 !== 0 && isPlain) return { ...last, held: input.held };
    last = { ...input, pressed: 0 };
    return input;
  };
}

function findThreeStars(stop, difficulty) {
  const { logic } = stop;
  const keen = { like: 'expert', timingMs: 8, aimPx: 2, lapseTicks: 1, tapsPerSecond: 8 };
  for (let i = 0; i < TRIES; i++) {
    const bot = createBot(logic, stop.kind === 'lesson' ? 'beginner' : i % 3 === 2 ? keen : 'expert', `golden ${i}`);
    const player = i < TRIES / 3 ? thrifty(bot) : bot;
    const [run, recorder] = [startRun(logic, stopSetup(stop, difficulty)), createRecorder()];
    while (!run.state.outcome && run.ticks < MOST_TICKS) stepRun(run, recorder.record(player(run.state)));
    const result = resultOf(run);
    if (result.outcome === 'won' && result.stats.stars === MAX_STARS)
      return { asks: asksOf(stop, difficulty), result, replay: toBase64(recorder.bytes()) };
  }
  console.error(`${stop.id}: no bot with a person's limits takes three stars on ${difficulty}.`);
  process.exitCode = 1;
  return undefined;
}

/** Adds the runs that are missing, and never changes one that exists. */
export function recordStops(stops) {
  mkdirSync(FOLDER, { recursive: true });
  for (const stop of stops) {
    const runs = readStopRuns(stop);
    const lines = DIFFICULTIES.flatMap((difficulty) => {
      const run = runs[difficulty] ?? findThreeStars(stop, difficulty);
      return run ? `"${difficulty}":${JSON.stringify(run)}` : [];
    });
    writeFileSync(`${FOLDER}/${stop.id}.json`, `{\n${lines.join(',\n')}\n}\n`);
  }
}

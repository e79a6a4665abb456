import { parseBoardKey, placeRun } from '../../formats/board-key';
import { localDay } from '../../formats/days';
import { Refusal } from '../../formats/refusal';
import { RULES_VERSION, setupOf, type Player, type Rival, type RunRecord } from '../../formats/rows';
import type { GameInfo } from '../../games/contract';
import type { Who } from '../../sim/bots';
import type { Result, Setup } from '../../sim/rules';
import type { Tuning } from '../../sim/tuning';
import { openCheckedChallenge } from '../exchange/challenge-check';
import { contentOf, tuningOf } from '../boards/chosen-board';
import { dailyOf, isDailySetup, specialOf } from '../boards/daily';
import { freshSeed, planFor, type Opponent, type Plan } from './plan';
import { words } from './resolve.words';
import { creationsIn, namesOn } from '../boards/board-name';
import { marksOn } from '../boards/medals';
import { findRunMode, loadGameOf, openRun } from '../runs/open-run';
import { parseRequest, type PlayRequest } from './play-request';
import type { TuningChoice } from '../players/choices';
import { nameOf, usePlayers } from '../players/players';
import { findInterrupted } from '../runs/recovery';
import { resolveTurn } from './resolve-turn';
import { findRun } from '../runs/runs';
import { withSimulator } from '../runs/simulator/client';

// Turns a request that needs storage or a worker into a plan.

/** A day's board takes runs only on that day; its seed can be played on any. */
const dayOf = (date: string | null | undefined): Plan['day'] => (date ? { date, isOpen: date === localDay() } : null);

async function newRun(info: GameInfo, setup: Omit<Setup, 'seed'>, player: Player, seed?: string): Promise<Plan> {
  const game = await loadGameOf({ game: info.id, mode: setup.mode });
  const row = { ...setup, seed: seed ?? freshSeed(), game: info.id, rulesVersion: RULES_VERSION };
  return planFor(openRun(game, { row, level: setup.level }), player, seed !== undefined);
}

async function runOf(info: GameInfo, id: string): Promise<RunRecord> {
  const run = (await findRun(id))?.run;
  if (run?.row.game !== info.id) throw new Refusal(words.noRun({ game: info.title }), words.noSuch.run());
  if (run.row.levelHash && run.level === undefined) throw new Refusal(words.runLacksLevel(), words.noSuch.level());
  return run;
}

async function withBot(plan: Plan, bot: Who, name: string): Promise<Plan> {
  const { result, replay } = await withSimulator((simulator) => simulator.playBot(plan.info.id, plan.setup, bot));
  const rival: Opponent = { kind: 'ghost', result: rivalOf('bot', name, result), replay, look: {} };
  return { ...plan, seedChosen: true, rival };
}

const rivalOf = (kind: Rival['kind'], name: string, { outcome, score, ticks }: Omit<Result, 'stats'>): Rival => ({
  kind,
  name,
  outcome,
  score,
  ticks,
});

async function resolve(info: GameInfo, request: PlayRequest, player: Player): Promise<Plan> {
  const tuningIn = async (mode: string, choice: TuningChoice): Promise<Tuning> =>
    tuningOf(info.id, await loadGameOf({ game: info.id, mode }), findRunMode({ game: info.id, mode }).mode, choice);
  switch (request.kind) {
    case 'plain': {
      const mode = request.mode.id;
      return newRun(info, { mode, tuning: await tuningIn(mode, request.tuning) }, player, request.seed);
    }
    case 'level': {
      const level = await contentOf(info.id, undefined, 'level', request.level);
      const mode = (await (await info.load()).game.workshop?.loadEditor?.())?.editor.mode;
      if (level === undefined || !mode) throw new Refusal(words.noLevel(), words.noSuch.level());
      return newRun(info, { mode, level, tuning: await tuningIn(mode, request.tuning) }, player, request.seed);
    }
    case 'like': {
      const { difficulty, seed } = request;
      const setup = setupOf(await runOf(info, request.run));
      return newRun(
        info,
        difficulty ? { ...setup, tuning: await tuningIn(setup.mode, { difficulty }) } : setup,
        player,
        seed,
      );
    }
    case 'daily': {
      const { setup } = await dailyOf(info, request.day, request.difficulty);
      return { ...(await newRun(info, setup, player, setup.seed)), day: dayOf(request.day) };
    }
    case 'special': {
      const special = await specialOf(request.day, request.difficulty);
      if (special?.info !== info) throw new Refusal(words.otherSpecial({ game: info.title }), words.noSuch.special());
      return { ...(await newRun(info, special.setup, player, special.setup.seed)), day: dayOf(request.day) };
    }
    case 'race': {
      const run = await runOf(info, request.run);
      const { row, replay } = run;
      const { setup } = openRun(await loadGameOf(row), run);
      const result = rivalOf('run', nameOf(usePlayers.getState(), row), row);
      const rival: Opponent = replay ? { kind: 'ghost', result, replay, look: row.look } : { kind: 'result', result };
      return { ...(await newRun(info, setup, player, setup.seed)), day: dayOf(row.daily), rival };
    }
    case 'challenge': {
      const { info: its, setup, name, run, replay } = await openCheckedChallenge(request.address);
      if (its !== info) throw new Refusal(words.challengeFor({ game: its.title }), words.otherChallenge());
      if (!run) return newRun(info, setup, player, request.seed);
      // A link cannot bring its own seed on to the day's board.
      const day = isDailySetup(info, setup, localDay()) ? dayOf(run.daily) : null;
      const [result, { pace, look = {} }] = [rivalOf('link', name, run), run];
      const rival: Opponent = replay
        ? { kind: 'ghost', result, replay, look }
        : pace
          ? { kind: 'pace', result, pace }
          : { kind: 'result', result };
      return { ...(await newRun(info, setup, player, setup.seed)), day, rival };
    }
    case 'stop': {
      const { mode, difficulty, isFromHall } = request;
      const plan = await newRun(info, { mode, tuning: await tuningIn(mode, { difficulty }) }, player);
      return { ...plan, keeping: { kind: 'stop', isFromHall } };
    }
    case 'turn':
      return resolveTurn(request.id);
    case 'slowed':
      return { ...(await resolve(info, request.on, player)), speed: request.speed };
    case 'test':
      return { ...(await resolve(info, request.on, player)), keeping: { kind: 'test', bench: request.bench } };
    case 'bot':
      return withBot(await resolve(info, request.on, player), request.bot, words.bots[request.bot]());
    case 'mark': {
      const plan = await resolve(info, request.on, player);
      const mark = marksOn(placeRun(info.id, plan.game, plan.setup).board).find(({ medal }) => medal === request.medal);
      if (!mark?.run) throw new Refusal(words.noMarks(), words.noSuch.mark());
      return withBot({ ...plan, setup: { ...plan.setup, seed: mark.run.seed } }, mark.run.bot, mark.title);
    }
    case 'practice': {
      const { on, from } = request;
      const keeping = { kind: 'practice' } as const;
      if (!from) return { ...(await resolve(info, on, player)), keeping };
      const run = await runOf(info, from.run);
      if (!run.replay) throw new Refusal(words.runLacksReplay(), words.noReplay());
      const beginning = {
        kind: 'rewound',
        replay: run.replay,
        ticks: Math.min(from.ticks, run.row.ticks - 1),
      } as const;
      return { ...planFor(openRun(await loadGameOf(run.row), run), player, true), beginning, keeping };
    }
    case 'resume': {
      const resume = await findInterrupted(request.run);
      // Once it has been settled, the rest of the address starts a new run like it.
      if (!resume?.replay || resume.row.game !== info.id) return resolve(info, request.otherwise, player);
      const { seedChosen, speed, daily, playerId: id, playerName: name, look, rival, assists = [] } = resume.row;
      const opened = openRun(await loadGameOf(resume.row), resume);
      const plan: Plan = {
        ...planFor(opened, player, seedChosen),
        ...{ player: { id, name }, look, assists, speed },
        day: daily ? { date: daily, isOpen: true } : null,
        beginning: { kind: 'resumed', piece: resume },
        ...(resume.test && { keeping: { kind: 'test', bench: resume.test } }),
      };
      return {
        ...plan,
        rival: rival && ((await rivalAgain(plan, resume.race, player)) ?? { kind: 'result', result: rival }),
      };
    }
  }
}

/** The rival of a resumed race, if it can still be found. */
async function rivalAgain(plan: Plan, race: string | undefined, player: Player): Promise<Opponent | null> {
  try {
    const request = parseRequest(plan.info, new URLSearchParams(race), player);
    return (
      await (request.kind === 'bot'
        ? withBot(plan, request.bot, words.bots[request.bot]())
        : resolve(plan.info, request, player))
    ).rival;
  } catch {
    return null;
  }
}

/** Throws a `Refusal`. */
export async function resolveRequest(info: GameInfo, request: PlayRequest, player: Player): Promise<Plan> {
  const plan = await resolve(info, request, player);
  if (plan.mode.kind === 'stop' && plan.keeping.kind === 'saved')
    return { ...plan, keeping: { kind: 'stop', isFromHall: false } };
  const board = parseBoardKey(placeRun(info.id, plan.game, plan.setup, plan.speed, plan.day?.date).board);
  if (!board?.tuningHash && !board?.levelHash) return plan;
  // A run plays as well without its names, if storage fails.
  return { ...plan, names: namesOn(plan.game, board, await creationsIn(info.id).catch(() => [])) };
}

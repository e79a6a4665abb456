import { placeRun } from '../../formats/board-key';
import { localDay } from '../../formats/days';
import { Refusal } from '../../formats/refusal';
import { setupOf, type Player, type Rival, type RunRecord } from '../../formats/rows';
import { dailySetup } from '../../games/catalog';
import type { GameInfo } from '../../games/contract';
import type { BotLevel } from '../../sim/bots';
import type { Result, Setup } from '../../sim/rules';
import type { Tuning } from '../../sim/tuning';
import { openCheckedChallenge } from '../exchange/challenge-check';
import { contentOf, tuningOf } from '../boards/chosen-board';
import { isDailySetup, specialOf } from '../boards/daily';
import { capitalise } from '../base/format';
import { configFor, freshSeed, type MatchConfig } from './match-config';
import { marksOn } from '../boards/medals';
import { findRunMode, loadGameOf, openRun } from '../runs/open-run';
import { parseRequest, type PlayRequest } from './play-request';
import type { TuningChoice } from '../players/choices';
import { nameOf, usePlayers } from '../players/players';
import { findInterrupted } from '../runs/recovery';
import { resolveTurn } from './resolve-turn';
import { findRun } from '../runs/runs';
import { withSimulator } from '../runs/simulator/client';

// Turns a request that needs storage or a worker into a match's config.

/** A day's board takes runs only on that day; its seed can be played on any. */
const dayOf = (day: string | null | undefined): Pick<MatchConfig, 'daily' | 'closedDay'> =>
  day === localDay() ? { daily: day } : { daily: null, closedDay: day ?? undefined };

/** A new run, which is played by today's rules. */
async function newRun(info: GameInfo, setup: Omit<Setup, 'seed'>, player: Player, seed?: string): Promise<MatchConfig> {
  const game = await loadGameOf({ game: info.id, mode: setup.mode });
  const row = { ...setup, seed: seed ?? freshSeed(), game: info.id, rulesVersion: game.version };
  return configFor(openRun(game, { row, level: setup.level }), player, seed !== undefined);
}

async function runOf(info: GameInfo, id: string): Promise<RunRecord> {
  const run = (await findRun(id))?.run;
  if (run?.row.game !== info.id) throw new Refusal(`This browser has no such run of ${info.title}.`, 'No such run');
  if (run.row.levelHash && run.level === undefined)
    throw new Refusal('That run was saved without its level.', 'No such level');
  return run;
}

async function withBot(config: MatchConfig, bot: BotLevel, name = `${capitalise(bot)} bot`): Promise<MatchConfig> {
  const { result, replay } = await withSimulator((simulator) => simulator.playBot(config.info.id, config.setup, bot));
  const ghost = { rules: config.game, replay, look: {} };
  return { ...config, seedChosen: true, rival: { result: rivalOf('bot', name, result), ghost } };
}

const rivalOf = (kind: Rival['kind'], name: string, { outcome, score, ticks }: Omit<Result, 'stats'>): Rival => ({
  kind,
  name,
  outcome,
  score,
  ticks,
});

export async function resolveRequest(info: GameInfo, request: PlayRequest, player: Player): Promise<MatchConfig> {
  const tuningIn = async (mode: string, choice: TuningChoice): Promise<Tuning> =>
    tuningOf(info.id, await loadGameOf({ game: info.id, mode }), findRunMode({ game: info.id, mode }).mode, choice);
  switch (request.kind) {
    case 'plain': {
      const mode = request.mode.id;
      return newRun(info, { mode, tuning: await tuningIn(mode, request.tuning) }, player, request.seed);
    }
    case 'level': {
      const level = await contentOf(info.id, undefined, 'level', request.level);
      const mode = (await (await info.load()).game.loadEditor?.())?.editor.mode;
      if (level === undefined || !mode)
        throw new Refusal('That level is not in this browser’s workshop.', 'No such level');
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
      const { mode, seed } = dailySetup(info, request.day);
      const config = await newRun(info, { mode, tuning: await tuningIn(mode, { difficulty: 'normal' }) }, player, seed);
      return { ...config, ...dayOf(request.day) };
    }
    case 'special': {
      const special = await specialOf(request.day);
      if (special?.info !== info) throw new Refusal(`That day’s special is not in ${info.title}.`, 'No such special');
      return { ...(await newRun(info, special.setup, player, special.setup.seed)), ...dayOf(request.day) };
    }
    case 'race': {
      const run = await runOf(info, request.run);
      const { row, replay } = run;
      const { game: rules, setup } = openRun(await loadGameOf(row), run);
      const result = rivalOf('run', nameOf(usePlayers.getState(), row), row);
      const rival = { result, ghost: replay && { rules, replay, look: row.look } };
      return { ...(await newRun(info, setup, player, setup.seed)), ...dayOf(row.daily), rival };
    }
    case 'challenge': {
      const { info: its, game: rules, setup, name, run, replay } = await openCheckedChallenge(request.address);
      if (its !== info) throw new Refusal(`That challenge is for ${its.title}.`, 'Another game’s challenge');
      if (!run) return newRun(info, setup, player, request.seed);
      // A link cannot bring its own seed on to the day's board.
      const day = isDailySetup(info, setup, localDay()) ? dayOf(run.daily) : {};
      const rival = {
        result: rivalOf('link', name, run),
        pace: run.pace,
        ghost: replay && { rules, replay, look: run.look ?? {} },
      };
      return { ...(await newRun(info, setup, player, setup.seed)), ...day, rival };
    }
    case 'turn':
      return resolveTurn(request.id);
    case 'slowed':
      return { ...(await resolveRequest(info, request.on, player)), speed: request.speed };
    case 'bot':
      return withBot(await resolveRequest(info, request.on, player), request.bot);
    case 'mark': {
      const config = await resolveRequest(info, request.on, player);
      const mark = marksOn(placeRun(info.id, config.game, config.setup).board).find(
        ({ medal }) => medal === request.medal,
      );
      if (!mark) throw new Refusal('Only the boards of the four presets have marks.', 'No such mark');
      return withBot({ ...config, setup: { ...config.setup, seed: mark.seed } }, mark.bot, mark.title);
    }
    case 'practice': {
      const { on, from } = request;
      if (!from) return { ...(await resolveRequest(info, on, player)), practice: { ticks: 0 } };
      const run = await runOf(info, from.run);
      if (!run.replay) throw new Refusal('That run was saved without its replay.', 'No replay');
      const practice = { replay: run.replay, ticks: Math.min(from.ticks, run.row.ticks - 1) };
      return { ...configFor(openRun(await loadGameOf(run.row), run), player, true), practice };
    }
    case 'resume': {
      const resume = await findInterrupted(request.run);
      // Once it has been settled, the rest of the address starts a new run like it.
      if (!resume?.replay || resume.row.game !== info.id) return resolveRequest(info, request.otherwise, player);
      const { seedChosen, speed, daily, playerId: id, playerName: name, look, rival, assists = [] } = resume.row;
      const opened = openRun(await loadGameOf(resume.row), resume);
      const config = { ...opened, seedChosen, speed, daily, player: { id, name }, look, assists, resume };
      return rival ? { ...config, rival: (await rivalAgain(config, player)) ?? { result: rival } } : config;
    }
  }
}

/** The rival of a resumed race, if it can still be found. */
async function rivalAgain(config: MatchConfig, player: Player): Promise<MatchConfig['rival']> {
  try {
    const request = parseRequest(config.info, new URLSearchParams(config.resume?.race), player);
    return (
      await (request.kind === 'bot' ? withBot(config, request.bot) : resolveRequest(config.info, request, player))
    ).rival;
  } catch {
    return undefined;
  }
}

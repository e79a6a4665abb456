import { currentEvent, HANDICAPS, type Cup, type CupEvent, type Entrant, type Turn } from '../../formats/cup';
import { playerOf } from '../../formats/joining';
import { findPlayer } from '../../formats/roster';
import { GUEST, ROW_VERSION, type Player, type RunRow } from '../../formats/rows';
import { EVENT_TICKS, parseTurnId, turnId } from '../../formats/turn-id';
import { catalog } from '../../games/catalog';
import type { Game } from '../../games/contract';
import { MEDALS, type Medal } from '../../games/medals';
import { createRandom, randomUnit } from '../../sim/random';
import type { Setup } from '../../sim/rules';
import { median } from '../../sim/trial';
import { currentPreset, labelTuning, revisionsOf, type Difficulty } from '../../sim/tuning';
import { changeCup } from '../../storage/cups';
import { choicesOf } from '../players/choices';
import { findRunMode, loadGameOf, type OpenRun } from '../runs/open-run';
import { addPlayer, usePlayers } from '../players/players';
import { withSimulator } from '../runs/simulator/client';
import type { simulator } from '../runs/simulator/simulator';
import { findByTypedName, nameProblem, tidyName } from '../../formats/names';
import { Refusal } from '../../formats/refusal';
import { deletedPlayers } from '../../storage/deleted';
import { allPlayers } from '../../storage/players';

/** The player here who has a typed name, or else a new one. Throws a `Refusal`. */
export function playerNamed(typed: string): Player {
  const name = tidyName(typed);
  const problem = nameProblem(name);
  if (problem) throw new Refusal(problem);
  return findByTypedName(usePlayers.getState().all, name) ?? addPlayer(name);
}

/** Who plays in each seat now. Nobody does for a bot, for one who was deleted, or for one merged into another entrant. */
export async function seatedPlayers({ entrants }: Cup): Promise<(Player | undefined)[]> {
  const [stored, deleted] = await Promise.all([allPlayers(), deletedPlayers()]);
  const known = [...stored, ...usePlayers.getState().all];
  const players = entrants.map(({ playerId, name }) =>
    !playerId || deleted.has(playerId)
      ? undefined
      : (findPlayer(known, playerId) ?? playerOf({ playerId, playerName: name })),
  );
  return players.map((player, seat) => {
    const own = entrants.findIndex(({ playerId }) => playerId === player?.id);
    return seat === (own < 0 ? players.findIndex((other) => other?.id === player?.id) : own) ? player : undefined;
  });
}

/** From the medal that a player usually wins. */
export function suggestHandicap(player: Player, medals: readonly Medal[] = []): Entrant['handicap'] {
  if (medals.length === 0) return player.difficulty === 'gentle' ? 'beginner' : 'novice';
  return HANDICAPS[median(medals.map((medal) => MEDALS.indexOf(medal))) + 1] ?? 'expert';
}

export type Fixture = Pick<OpenRun, 'info' | 'mode'>;

/** An encore is too long for a minute. */
export const CUP_MODES: readonly Fixture[] = catalog.flatMap((info) =>
  info.modes.filter(({ kind }) => kind !== 'encore').map((mode) => ({ info, mode })),
);

/** One mode of each game, in an order that the seed decides. */
export function dealFixtures(seed: string): Fixture[] {
  const random = createRandom(seed, 'cup');
  const dealt = catalog.map((info) => ({
    order: randomUnit(random),
    ...findRunMode({ game: info.id, mode: info.cupMode ?? info.modes[0].id }),
  }));
  return dealt.toSorted((a, b) => a.order - b.order);
}

/** Without a difficulty, a player has their own in each game. */
export type Entry = Entrant & { difficulty?: Difficulty };

export function createCup(id: string, entries: readonly Entry[], fixtures: readonly Fixture[]): Cup {
  const { all } = usePlayers.getState();
  const events = fixtures.map(({ info, mode }, i) => ({
    game: info.id,
    mode: mode.id,
    rankBy: mode.rankBy,
    seed: `cup ${id} ${i}`,
    turns: entries.map(({ playerId = '', difficulty }) => ({
      difficulty: difficulty ?? choicesOf(findPlayer(all, playerId) ?? GUEST, info).difficulty,
    })),
  }));
  const entrants = entries.map(({ playerId, name, handicap }) => ({ playerId, name, handicap }));
  return { v: ROW_VERSION, id, date: Date.now(), updated: Date.now(), entrants, events };
}

/** A turn that has its par is played on the revision for which that was set. */
export function turnSetup(game: Game, { mode, seed }: CupEvent, { difficulty, par, revision = 1 }: Turn): Setup {
  const settled = par && revisionsOf(game.tuning, difficulty)[revision - 1];
  return { mode, seed, tuning: settled ?? currentPreset(game.tuning, difficulty) };
}

/** The event's turns with their pars set, and those of the bots played. */
export async function prepareTurns({ entrants }: Cup, event: CupEvent, runner: typeof simulator): Promise<Turn[]> {
  const game = await loadGameOf(event);
  return Promise.all(
    event.turns.map(async (turn, seat) => {
      const [{ playerId, handicap = 'novice' } = {}, setup] = [entrants[seat], turnSetup(game, event, turn)];
      const par = await runner.par(event.game, setup, handicap, EVENT_TICKS);
      const { revision } = labelTuning(game.tuning, event.mode, setup.tuning);
      if (playerId) return { ...turn, revision, par };
      const { outcome, score, ticks } = (await runner.playBot(event.game, setup, handicap, EVENT_TICKS)).result;
      return { ...turn, revision, par, result: { outcome, score, ticks } };
    }),
  );
}

/**
 * Takes one step towards a record that is up to date, if it is not: a saved run's result, the next event's pars, or a
 * skip for the `absent` seats.
 */
export async function advanceCup(
  cup: Cup,
  runs: readonly RunRow[],
  absent: readonly number[],
  signal: AbortSignal,
): Promise<void> {
  const index = currentEvent(cup);
  const event = cup.events[index];
  const hasPars = event?.turns.every(({ par }) => par);
  if (!event || (hasPars && runs.length + absent.length === 0)) return;
  const prepared = hasPars ? [] : await withSimulator((runner) => prepareTurns(cup, event, runner), signal);
  await changeCup(cup.id, ({ events }) => {
    for (const [seat, turn] of events[index]?.turns.entries() ?? []) {
      const run = runs.find(({ id }) => parseTurnId(id)?.seat === seat);
      Object.assign(turn, { ...prepared[seat], ...turn });
      if (run) turn.result = { outcome: run.outcome, score: run.score, ticks: run.ticks };
      else if (absent.includes(seat)) turn.result ??= null;
    }
  });
}

/** The ids of the current event's turns that have no result yet, in the order of play. */
export function waitingTurns(cup: Cup): string[] {
  const event = currentEvent(cup);
  return (
    cup.events[event]?.turns.flatMap(({ result }, seat) =>
      result === undefined ? turnId({ cup: cup.id, event, seat }) : [],
    ) ?? []
  );
}

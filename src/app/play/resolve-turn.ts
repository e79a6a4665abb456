import { orderOf } from '../../formats/board-key';
import { EVENT_TICKS, type Cup, type CupEvent } from '../../formats/cup';
import { Refusal } from '../../formats/refusal';
import { findPlayer } from '../../formats/roster';
import { GUEST } from '../../formats/rows';
import { parseTurnId, turnId, type TurnPlace } from '../../formats/turn-id';
import { loadCup } from '../../storage/cups';
import { allPlayers } from '../../storage/players';
import { loadRun } from '../../storage/runs';
import { turnSetup, waitingTurns } from '../rivals/cup';
import { configFor, type MatchConfig } from './match-config';
import { findRunMode, loadGameOf, openRun, type OpenRun } from '../runs/open-run';
import { usePlayers } from '../players/players';
import { dismissInterrupted, findInterrupted, settleInterrupted } from '../runs/recovery';
import { findRun } from '../runs/runs';
import { withSimulator } from '../runs/simulator/client';

/** The best run so far on the same setup, as a ghost. */
async function leaderOf(
  cup: Cup,
  place: TurnPlace,
  event: CupEvent,
  { game, setup }: OpenRun,
): Promise<MatchConfig['rival']> {
  const [leader] = event.turns
    .flatMap(({ result, difficulty }, seat) =>
      result && difficulty === event.turns[place.seat]?.difficulty ? { ...result, seat } : [],
    )
    .map((run) => ({ ...run, order: orderOf({ ...run, rankBy: event.rankBy }) ?? Number.MAX_SAFE_INTEGER }))
    .toSorted((a, b) => a.order - b.order);
  const entrant = leader && cup.entrants[leader.seat];
  if (!entrant) return undefined;
  const { playerId, name, handicap } = entrant;
  const run = playerId ? await loadRun(turnId({ ...place, seat: leader.seat })) : undefined;
  const replay = playerId
    ? run?.replay
    : (await withSimulator((simulator) => simulator.playBot(event.game, setup, handicap, EVENT_TICKS))).replay;
  const { outcome, score, ticks } = leader;
  return {
    result: { kind: playerId ? 'run' : 'bot', name, outcome, score, ticks },
    ghost: replay && { rules: game, replay, look: run?.row.look ?? {} },
  };
}

/** A cup's turn, for its own player and from where it was interrupted, if it was. Throws a `Refusal` once it has been played. */
export async function resolveTurn(id: string): Promise<MatchConfig> {
  const place = parseTurnId(id);
  const cup = place && (await loadCup(place.cup));
  const event = cup?.events[place?.event ?? -1];
  const [turn, entrant] = [event?.turns[place?.seat ?? -1], cup?.entrants[place?.seat ?? -1]];
  if (!place || !cup || !event || !turn || !entrant?.playerId) throw new Refusal('This browser has no such turn.');
  const interrupted = await findInterrupted(id);
  if (interrupted && !interrupted.replay) await settleInterrupted(id);
  const resume = interrupted?.replay && interrupted;
  if (!resume && (!waitingTurns(cup).includes(id) || (await findRun(id))))
    throw new Refusal('That turn has been played.');
  dismissInterrupted(id);
  const game = await loadGameOf(event);
  const opened = resume ? openRun(game, resume) : { ...findRunMode(event), game, setup: turnSetup(game, event, turn) };
  const player = findPlayer([...(await allPlayers()), ...usePlayers.getState().all], entrant.playerId) ?? GUEST;
  return {
    ...configFor(opened, player, true),
    turn: { id, ticks: EVENT_TICKS },
    resume,
    rival: await leaderOf(cup, place, event, opened),
  };
}

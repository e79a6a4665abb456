import { compareTurns, type Cup, type CupEvent } from '../../formats/cup';
import { Refusal } from '../../formats/refusal';
import { EVENT_TICKS, parseTurnId, turnId, type TurnPlace } from '../../formats/turn-id';
import { loadCup } from '../../storage/cups';
import { loadRun } from '../../storage/runs';
import { seatedPlayers, turnSetup, waitingTurns } from '../rivals/cup';
import { enteredName } from '../rivals/cup-bots';
import { findRunMode, loadGameOf, openRun, type OpenRun } from '../runs/open-run';
import { findInterrupted, settleInterrupted } from '../runs/recovery';
import { findRun } from '../runs/runs';
import { withSimulator } from '../runs/simulator/client';
import { planFor, type Opponent, type Plan } from './plan';
import { words } from './resolve.words';

/** The best run so far on the same setup, as a ghost. */
async function leaderOf(cup: Cup, place: TurnPlace, event: CupEvent, { setup }: OpenRun): Promise<Opponent | null> {
  const own = event.turns[place.seat];
  const [leader] = event.turns
    .flatMap(({ result, difficulty }, seat) =>
      result && difficulty === own?.difficulty ? { ...own, result, seat } : [],
    )
    .toSorted((a, b) => compareTurns(event, b, a));
  const entrant = leader && cup.entrants[leader.seat];
  if (!entrant) return null;
  const { playerId, handicap } = entrant;
  const run = playerId ? await loadRun(turnId({ ...place, seat: leader.seat })) : undefined;
  const replay = playerId
    ? run?.replay
    : (await withSimulator((simulator) => simulator.playBot(event.game, setup, handicap, EVENT_TICKS))).replay;
  const result = { ...leader.result, kind: playerId ? 'run' : 'bot', name: enteredName(entrant) } as const;
  return replay ? { kind: 'ghost', result, replay, look: run?.row.look ?? {} } : { kind: 'result', result };
}

/** A cup's turn, for its own player and from where it was interrupted, if it was. Throws a `Refusal` once it has been played. */
export async function resolveTurn(id: string): Promise<Plan> {
  const place = parseTurnId(id);
  const cup = place && (await loadCup(place.cup));
  const event = cup?.events[place?.event ?? -1];
  const turn = event?.turns[place?.seat ?? -1];
  const player = cup && (await seatedPlayers(cup))[place?.seat ?? -1];
  if (!place || !cup || !event || !turn || !player) throw new Refusal(words.noTurn());

  const piece = await findInterrupted(id);
  if (piece && !piece.replay) await settleInterrupted(id);
  if (!piece?.replay && (!waitingTurns(cup).includes(id) || (await findRun(id)))) throw new Refusal(words.noTurn());

  const game = await loadGameOf(event);
  const opened = piece?.replay
    ? openRun(game, piece)
    : { ...findRunMode(event), game, setup: turnSetup(game, event, turn) };
  return {
    ...planFor(opened, player, true),
    ...(piece?.replay && { speed: piece.row.speed, beginning: { kind: 'resumed', piece } }),
    keeping: { kind: 'turn', id },
    rival: await leaderOf(cup, place, event, opened),
  };
}

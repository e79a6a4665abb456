import { parseBoardKey, type Board } from '../../formats/board-key';
import { isFriend, type Player, type RunRecord, type RunRow } from '../../formats/rows';
import { parseTurnId } from '../../formats/turn-id';
import { choicesOf, originalMode, speedOf } from '../players/choices';
import { currentPlayer } from '../players/players';
import { idsOf } from '../../formats/roster';
import { findGame } from '../../games/catalog';
import type { GameInfo } from '../../games/contract';
import { stopIn } from '../../sim/stars';
import { specialPreset, type Logic } from '../../games/logic';
import type { Difficulty } from '../../sim/tuning';

export type Query = Record<string, string | undefined>;

function withQuery(path: string, query: Query): string {
  const given = Object.entries(query).filter((entry): entry is [string, string] => entry[1] !== undefined);
  return given.length > 0 ? `${path}?${new URLSearchParams(given)}` : path;
}

export const paths = {
  menu: (game: string) => `/games/${game}`,
  play: (game: string, query: Query = {}) => withQuery(`/games/${game}/play`, query),
  guide: (game: string, mode: string) => withQuery(`/games/${game}/how-to-play`, { mode }),
  run: (id: string, query: Query = {}) => withQuery(`/runs/${encodeURIComponent(id)}`, query),
  replay: (id: string) => `/runs/${encodeURIComponent(id)}/replay`,
  challenge: (code: string, replay?: string) => withQuery(`/challenge/${code}`, { replay }),
  practice: (game: string, query: Query = {}) => withQuery(`/games/${game}/practice`, query),
  mark: (board: string, medal: string) => `/marks/${board}/${medal}`,
  bests: (code: string) => `/bests/${code}`,
  player: (id: string) => `/players/${encodeURIComponent(id)}`,
  stop: (id: string, query: Query = {}) => withQuery(`/trail/${id}`, query),
  daily: (query: Query) => withQuery('/daily', query),
  fireworks: () => '/trail?fireworks',
  cup: (id: string) => `/cup/${id}`,
  sideBySide: (game: string, query: Query = {}) => withQuery(`/games/${game}/side-by-side`, query),
  workshop: (game: string, query: Query = {}) => withQuery(`/workshop/${game}`, query),
  board: (game: string, query: Query = {}) => withQuery(`/leaderboards/${game}`, query),
};

/** Plays the player's chosen mode or, where that is the encore, the original. */
export function originalPath(player: Player, info: GameInfo): string {
  const mode = originalMode(player, info);
  return paths.play(info.id, { mode: mode === choicesOf(player, info).mode ? undefined : mode.id });
}

/** Names a board's speed in a play address, where the player's own would lead to another board. */
export const speedQuery = (game: string, speed: number): string | undefined =>
  speed === speedOf(currentPlayer(), game) ? undefined : String(speed);

/** A board's preset or, for a day's special, the one that was twisted. */
export const presetOn = (logic: Logic, { mode, difficulty, daily, tuningHash }: Board): Difficulty | undefined =>
  difficulty !== 'custom'
    ? difficulty
    : daily && tuningHash
      ? specialPreset(logic, mode, daily, tuningHash)
      : undefined;

/** A day's challenge is on Normal unless its address says otherwise. */
export const dayQuery = (kind: 'daily' | 'special', day: string, difficulty: Difficulty | undefined): Query => ({
  [kind]: day,
  difficulty: difficulty === 'normal' ? undefined : difficulty,
});

/** Names a preset in a play address, where the player's own choice would lead to another. */
export function difficultyQuery(game: string, difficulty: RunRow['difficulty']): string | undefined {
  const info = findGame(game);
  const own = info && choicesOf(currentPlayer(), info);
  return difficulty === 'custom' || (difficulty === own?.difficulty && !own.custom) ? undefined : difficulty;
}

/**
 * The address that plays a run's setup again: on a new seed, unless its own was chosen. After somebody else in the
 * household, a player has their own difficulty and speed.
 */
export function againPath(logic: Logic, row: RunRow, more: Query = {}): string {
  const [player, info] = [currentPlayer(), findGame(row.game)];
  const isOwn = isFriend(row) || idsOf(player).includes(row.playerId);
  const speed = isOwn ? speedQuery(row.game, row.speed) : undefined;
  const board = parseBoardKey(row.board);
  if (board?.daily) {
    const preset = isOwn || more.resume ? presetOn(logic, board) : info && choicesOf(player, info).difficulty;
    return paths.play(row.game, {
      ...dayQuery(board.tuningHash ? 'special' : 'daily', board.daily, preset),
      speed,
      ...more,
    });
  }
  const like = row.levelHash || (isOwn && row.difficulty === 'custom') ? row.id : undefined;
  const difficulty = isOwn
    ? difficultyQuery(row.game, row.difficulty)
    : like && info && choicesOf(player, info).difficulty;
  const stop = stopIn(row.mode);
  if (stop) return paths.stop(stop, { difficulty, speed, ...more });
  const seed = row.seedChosen ? row.seed : undefined;
  return paths.play(row.game, { mode: row.mode, difficulty, like, seed, speed, ...more });
}

/** Where a run leads when it is over: to its cup, or to its result. */
export function afterPath(id: string, query: Query = {}): string {
  const turn = parseTurnId(id);
  return turn ? paths.cup(turn.cup) : paths.run(id, query);
}

/** As `againPath`, and a race meets its rival again. */
export const rematchPath = (logic: Logic, { row, race }: RunRecord, more: Query = {}): string =>
  race ? `${paths.play(row.game)}?${race}` : againPath(logic, row, more);

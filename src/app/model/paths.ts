import type { RunRow } from '../../formats/rows';

type Query = Record<string, string | undefined>;

function withQuery(path: string, query: Query): string {
  const given = Object.entries(query).filter((entry): entry is [string, string] => entry[1] !== undefined);
  return given.length > 0 ? `${path}?${new URLSearchParams(given)}` : path;
}

export const paths = {
  menu: (game: string) => `/games/${game}`,
  play: (game: string, query: Query = {}) => withQuery(`/games/${game}/play`, query),
  run: (id: string, query: Query = {}) => withQuery(`/runs/${encodeURIComponent(id)}`, query),
  replay: (id: string) => `/runs/${encodeURIComponent(id)}/replay`,
  challenge: (code: string) => `/challenge/${code}`,
  workshop: (game: string, query: Query = {}) => withQuery(`/workshop/${game}`, query),
  board: (game: string, query: Query = {}) => withQuery(`/leaderboards/${game}`, query),
};

/** The address that plays a run's setup again: on a new seed, unless its own was chosen. */
export function againPath(row: RunRow, more: Query = {}): string {
  if (row.daily) return paths.play(row.game, { daily: row.daily, ...more });
  return paths.play(row.game, {
    mode: row.mode,
    difficulty: row.difficulty === 'custom' ? undefined : row.difficulty,
    like: row.difficulty === 'custom' || row.levelHash ? row.id : undefined,
    seed: row.seedChosen ? row.seed : undefined,
    ...more,
  });
}

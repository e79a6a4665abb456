import { useMemo } from 'react';
import { parseBoardKey } from '../../formats/board-key';
import { stopIn } from '../../sim/stars';
import { DIFFICULTIES, isDifficulty } from '../../sim/tuning';
import type { Tally } from '../../storage/database';
import { allTallies } from '../../storage/tallies';
import { ALL_STARS, nextStop, starsAmong, type Won } from '../../trail/progress';
import { findPlace, lessonOf, WALK, type Place } from '../../trail/walk';
import { useQuery } from '../base/query';
import { paths } from '../pages/paths';

/** Stars are never stored: the tallies count them from the runs, at every preset and speed. */
export function wonBy(tallies: readonly Tally[], playerId: string): Won {
  const results = tallies.flatMap(({ playerId: owner, board, starRuns = [] }) => {
    const stars = starRuns.findLastIndex((runs) => runs > 0);
    const { mode = '', difficulty } = (owner === playerId && stars > 0 && parseBoardKey(board)) || {};
    const place = findPlace(stopIn(mode));
    return place && isDifficulty(difficulty) ? { id: place.id, stars, difficulty } : [];
  });
  const bestLast = results.toSorted(
    (a, b) => a.stars - b.stars || DIFFICULTIES.indexOf(a.difficulty) - DIFFICULTIES.indexOf(b.difficulty),
  );
  return new Map(bestLast.map(({ id, ...best }) => [id, best]));
}

export interface Trail {
  won: Won;
  stars: number;
  /** The share of all the stars, which is how much of the pier is lit. */
  lit: number;
  /** Undefined once every star is won. */
  next: Place | undefined;
  /** Where an encore's door in the hall leads: the first time, to its lesson. */
  encoreDoor(game: string, mode: string): string;
}

export function trailOf(tallies: readonly Tally[], playerId: string): Trail {
  const won = wonBy(tallies, playerId);
  const stars = starsAmong(won, WALK);
  function encoreDoor(game: string, mode: string): string {
    const lesson = lessonOf(game, true);
    const hasPlayed = tallies.some(
      (total) => total.playerId === playerId && total.board.startsWith(`${game}~${mode}~`),
    );
    return lesson && !hasPlayed && !won.has(lesson.id)
      ? paths.stop(lesson.id, { from: 'hall' })
      : paths.play(game, { mode });
  }
  return { won, stars, lit: stars / ALL_STARS, next: nextStop(won), encoreDoor };
}

/** Undefined until the database has answered. If it fails, the Trail is as for a newcomer. */
export function useTrail(playerId: string): Trail | undefined {
  const { data, failure } = useQuery(allTallies);
  return useMemo(() => (data || failure ? trailOf(data ?? [], playerId) : undefined), [data, failure, playerId]);
}

// A stop on the Trail is a mode of its game, and its score says how many stars it took. So a row alone tells both.

export const MAX_STARS = 3;
export const POINTS_PER_STAR = 1000;

const STOP_PREFIX = 'stop-';

export const stopMode = (stop: string): string => STOP_PREFIX + stop;

/** The id of the stop that a mode is, if it is one. */
export const stopIn = (mode: string): string | undefined =>
  mode.startsWith(STOP_PREFIX) ? mode.slice(STOP_PREFIX.length) : undefined;

export const starsFor = (score: number): number =>
  Math.max(0, Math.min(MAX_STARS, Math.floor(score / POINTS_PER_STAR)));

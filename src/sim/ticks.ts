export const TICKS_PER_SECOND = 60;

/** Six hours. A run that lasts this long ends as quit, which bounds every replay and every check of one. */
export const MAX_RUN_TICKS = 6 * 60 * 60 * TICKS_PER_SECOND;

import type { RunRow } from '../../formats/rows';
import type { Mode } from '../../games/contract';
import type { StatColumn } from '../../games/logic';
import type { NamedKnob } from '../../games/naming';
import { ReplayError } from '../../sim/replay';
import { starsFor, stopIn } from '../../sim/stars';
import { TICKS_PER_SECOND } from '../../sim/ticks';
import { DIFFICULTIES, type TuningLabel } from '../../sim/tuning';
import { formatDate, formatNumber } from '../../words/figures';
import { words as uiWords } from '../ui/words';
import { words } from './words';

export { formatDate, formatList, formatNumber } from '../../words/figures';

const twoDigits = (value: number): string => String(value).padStart(2, '0');

/** mm:ss, for a running clock. */
export function formatClock(ticks: number): string {
  const seconds = Math.floor(ticks / TICKS_PER_SECOND);
  return `${twoDigits(Math.floor(seconds / 60))}:${twoDigits(seconds % 60)}`;
}

/** m:ss.hh, for a finished time. */
export function formatTime(ticks: number): string {
  const hundredths = Math.round((ticks * 100) / TICKS_PER_SECOND);
  return `${Math.floor(hundredths / 6000)}:${twoDigits(Math.floor(hundredths / 100) % 60)}.${twoDigits(hundredths % 100)}`;
}

/** What a run is ranked by: its score, its time or, at a stop, the stars that its score stands for. */
export function formatResult(run: Pick<RunRow, 'rankBy' | 'score' | 'ticks'> & { mode?: string }): string {
  if (stopIn(run.mode ?? '')) return uiWords.stars({ count: starsFor(run.score) });
  return run.rankBy === 'time' ? formatTime(run.ticks) : formatNumber(run.score);
}

/** A day is the same date everywhere, whatever the reader's zone and calendar. */
export const formatDay = (day: string, options: Intl.DateTimeFormatOptions = { dateStyle: 'medium' }): string =>
  formatDate(Date.parse(day), { ...options, timeZone: 'UTC', calendar: 'gregory' });

const withUnit = (value: number, unit = ''): string =>
  `${formatNumber(value)}${unit && unit !== '%' ? ' ' : ''}${unit}`;

export function formatStat({ unit }: StatColumn, value: number | undefined): string {
  if (value === undefined) return '–';
  return withUnit(value, unit);
}

export const formatKnob = (knob: NamedKnob, value: number): string =>
  knob.names?.[value - knob.min] ?? withUnit(value, knob.unit);

export const formatDifficulty = ({ difficulty }: Pick<TuningLabel, 'difficulty'>): string =>
  words.difficulties[difficulty]();

export const presetOptions = () => DIFFICULTIES.map((id) => ({ id, label: words.difficulties[id](), emblem: id }));

export const messageOf = (error: unknown): string =>
  error instanceof ReplayError ? words.replay[error.fault]() : error instanceof Error ? error.message : String(error);

/** Such as "Classic · Hard · 70% speed". */
export function formatSetup(
  mode: Pick<Mode, 'title'>,
  run: Pick<RunRow, 'difficulty' | 'levelHash' | 'speed' | 'daily'>,
  names: { level?: string; tuning?: string } = {},
): string {
  const isSpecial = run.daily !== null && run.difficulty === 'custom';
  const parts = [
    run.levelHash ? (names.level ?? words.setup.ownLevel()) : mode.title(),
    isSpecial && words.setup.special(),
    names.tuning ?? (!isSpecial && formatDifficulty(run)),
    run.speed !== 100 && words.setup.speed({ percent: run.speed }),
    run.daily && words.setup.daily({ day: formatDay(run.daily) }),
  ];
  return parts.filter(Boolean).join(' · ');
}

import Papa from 'papaparse';

import { TICKS_PER_SECOND } from '../sim/ticks';
import { localDay } from './days';
import { isFriend, type RunRow } from './rows';

/** The heads before a game's own statistics, and after. Programs read them, so they are English in every language. */
const BEFORE = ['Rank', 'Player', 'Score', 'Time (s)', 'Outcome', 'Date', 'Device'];
const AFTER = ['Seed', 'Seed chosen', 'Recovered', 'Replay', 'Who'];

/** How a formula starts, full-width forms included. */
const FORMULA = /^\s*[=+\-@＝＋－＠]|^[\t\r\n]/;

/** Where a spreadsheet splits on semicolons, a cell could also start after one. */
const defuse = (text: string): string => text.replace(/([;\t\r\n][\s"]*)(?=[=+\-@＝＋－＠])/g, "$1'");

/**
 * What a spreadsheet would take for a number, a date, a time, an amount, a truth value or an error: `007`, `1/2`,
 * `1e5`, `May 4`, `3 pm`, `$5`, `TRUE`, `#N/A`.
 */
const VALUE_WORDS =
  /(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)(uary|ruary|ch|il|e|y|ust|t|tember|ober|ember)?|[ap]m?\b|(?<=\d)[et](?=[+-]?\d)/gi;
const looksLikeValue = (text: string): boolean =>
  /^\s*(true|false|#.+[!?]|#n\/a)\s*$/i.test(text) ||
  (/\p{Nd}/u.test(text) && !/\p{L}/u.test(text.replace(VALUE_WORDS, '')));

const asText = (text: string): string => (looksLikeValue(text) ? "'" : '') + defuse(text);

const seconds = (ticks: number): number => Math.round((100 * ticks) / TICKS_PER_SECOND) / 100;

const localTime = (ms: number): string => `${localDay(new Date(ms))} ${new Date(ms).toTimeString().slice(0, 8)}`;

/** Runs in their board's order, with their ranks on the whole board. The byte-order mark tells a spreadsheet that it is UTF-8. */
export function boardCsv(
  runs: readonly RunRow[],
  ranks: readonly number[],
  columns: readonly { id: string; label: string; unit?: string }[],
  nameOf: (run: RunRow) => string,
): string {
  const head = [...BEFORE, ...columns.map(({ label, unit }) => (unit ? `${label} (${unit})` : label)), ...AFTER];
  const rows = runs.map((run, i) => [
    ranks[i],
    asText(nameOf(run)),
    run.score,
    seconds(run.ticks),
    run.outcome,
    localTime(run.date),
    run.device,
    ...columns.map(({ id }) => run.stats[id]),
    asText(run.seed),
    run.seedChosen ? 'yes' : 'no',
    run.recoveries > 0 ? 'yes' : 'no',
    run.check,
    isFriend(run) ? 'friend' : 'here',
  ]);
  return `\ufeff${Papa.unparse([head, ...rows], { escapeFormulae: FORMULA })}\r\n`;
}

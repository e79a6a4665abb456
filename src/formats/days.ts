// A day is its local date, `YYYY-MM-DD`. Sums on days are done in UTC, where every day is as long as every other,
// so that summer time and travel neither skip nor repeat one.

const DAY_MS = 24 * 60 * 60 * 1000;

const twoDigits = (value: number): string => String(value).padStart(2, '0');

export const localDay = (date = new Date()): string =>
  `${date.getFullYear()}-${twoDigits(date.getMonth() + 1)}-${twoDigits(date.getDate())}`;

export const dayNumber = (day: string): number => Date.parse(day) / DAY_MS;

export const addDays = (day: string, days: number): string =>
  new Date(Date.parse(day) + days * DAY_MS).toISOString().slice(0, 10);

export const isDay = (text: string): boolean =>
  /^[12]\d{3}-\d\d-\d\d$/.test(text) && !Number.isNaN(Date.parse(text)) && addDays(text, 0) === text;

/** Days played in a row. Today still counts as in time, so a streak that reaches yesterday stands. */
export function streakOf(played: ReadonlySet<string>, today: string): number {
  let day = played.has(today) ? today : addDays(today, -1);
  let streak = 0;
  for (; played.has(day); day = addDays(day, -1)) streak++;
  return streak;
}

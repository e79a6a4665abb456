import { isRecord } from '../formats/json';
import { readLocal, writeLocal } from './local';

const NAME = 'last-backup';
const DUE_AFTER_RUNS = 25;
const DUE_AFTER_MS = 5 * 24 * 60 * 60 * 1000;

export function lastBackup(): { date: number; runs: number } | undefined {
  const last = readLocal(NAME);
  return isRecord(last) && typeof last.date === 'number' && typeof last.runs === 'number'
    ? { date: last.date, runs: last.runs }
    : undefined;
}

export function noteBackup(runs: number): void {
  writeLocal(NAME, { date: Date.now(), runs });
}

/** After 25 new runs, or with any after five days, which is before Safari erases them. */
export function isBackupDue(runs: number, now = Date.now()): boolean {
  const last = lastBackup();
  const fresh = runs - (last?.runs ?? 0);
  return fresh >= DUE_AFTER_RUNS || (fresh > 0 && last !== undefined && now - last.date > DUE_AFTER_MS);
}

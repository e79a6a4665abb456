import { create } from 'zustand';
import { LIMITS } from '../../../formats/backup';
import { BESTS_FORMAT, readChallengeFile } from '../../../formats/challenge-file';
import { Refusal } from '../../../formats/refusal';
import { reasonOf } from '../../base/action';
import { askLasting } from '../../exchange/lasting';
import { addressFor } from '../../exchange/challenge';
import { checkImportedRuns } from '../../runs/checking';

import { importBackup, startImport, type Report } from '../../exchange/importing';
import { paths } from '../../pages/paths';
import { language } from '../../../words/language';
import { withReader } from '../../exchange/reader/client';
import type { Reader } from '../../exchange/reader/reader';
import { words } from './words';

/** A small import is reported once its runs are checked; a large one is not kept waiting for that. */
const CHECK_WAIT_MS = 3000;

export type Outcome = { name: string; report: Report } | { name: string; cause: string; isRefused: boolean };

/** The last files chosen. It outlasts the screen, so that one can look round the arcade before undoing. */
export const useImports = create<{ progress?: number; outcomes: readonly Outcome[] }>(() => ({ outcomes: [] }));

/** Imports each backup, and opens each challenge. */
export async function takeFiles(files: readonly File[], onChallenge: (path: string) => unknown): Promise<void> {
  const of = startImport();
  async function open(file: File, remote: Reader): Promise<Outcome[]> {
    if (file.size > LIMITS.bytes) throw new Refusal(words.import.tooLarge());
    const reading = await remote.read(file, language.getState());
    if ('refusal' in reading) throw new Refusal(reading.refusal);
    if ('challenge' in reading) {
      const alias = addressFor(readChallengeFile(reading.challenge));
      onChallenge(reading.challenge.format === BESTS_FORMAT ? paths.bests(alias) : paths.challenge(alias));
      return [];
    }
    of.files.push(file.name);
    const runs = { length: reading.runCount, slice: (from: number, to: number) => remote.runs(from, to) };
    const report = await importBackup({ ...reading.backup, runs }, of, (progress) => useImports.setState({ progress }));
    void askLasting();
    return [{ name: file.name, report }];
  }
  useImports.setState({ outcomes: [] });
  for (const file of files) {
    useImports.setState({ progress: 0 });
    const more = await withReader((remote) => open(file, remote)).catch((error: unknown) => [
      { name: file.name, cause: reasonOf(error), isRefused: error instanceof Refusal },
    ]);
    // By now the reader has ended, and let go of the file.
    if (more.some((outcome) => 'report' in outcome))
      await Promise.race([checkImportedRuns(), new Promise((resolve) => setTimeout(resolve, CHECK_WAIT_MS))]);
    useImports.setState(({ outcomes }) => ({ outcomes: [...outcomes, ...more] }));
  }
  useImports.setState({ progress: undefined });
}

import { create } from 'zustand';
import { LIMITS } from '../../../formats/backup';
import { BESTS_FORMAT, readChallengeFile } from '../../../formats/challenge-file';
import { Refusal } from '../../../formats/refusal';
import { describeFailure } from '../../../storage/failure';
import { addressFor } from '../../exchange/challenge';
import { checkImportedRuns } from '../../runs/checking';

import { beforeImport, importBackup, type ImportUndo, type Report } from '../../exchange/importing';
import { paths } from '../../pages/paths';
import { withReader } from '../../exchange/reader/client';
import type { reader } from '../../exchange/reader/reader';

/** A small import is reported once its runs are checked; a large one is not kept waiting for that. */
const CHECK_WAIT_MS = 3000;

export type Outcome = { name: string; report: Report } | { name: string; failure: string };

/** The last files chosen. It outlasts the screen, so that one can look round the arcade before undoing. */
export const useImports = create<{ progress?: number; outcomes: readonly Outcome[]; undo?: ImportUndo }>(() => ({
  outcomes: [],
}));

const explain = (error: unknown): string =>
  error instanceof Refusal
    ? `${error.message} Nothing was changed.`
    : `${describeFailure(error)} What was added so far is kept: import it again to add the rest.`;

/** Imports each backup, and opens each challenge. */
export async function takeFiles(files: readonly File[], onChallenge: (path: string) => unknown): Promise<void> {
  const undo = beforeImport();
  async function open(file: File, remote: typeof reader): Promise<Outcome[]> {
    if (file.size > LIMITS.bytes) throw new Refusal('The file is larger than 200 MB, the limit for one backup.');
    const reading = await remote.read(file);
    if ('refusal' in reading) throw new Refusal(reading.refusal);
    if ('challenge' in reading) {
      const alias = addressFor(readChallengeFile(reading.challenge));
      onChallenge(reading.challenge.format === BESTS_FORMAT ? paths.bests(alias) : paths.challenge(alias));
      return [];
    }
    useImports.setState({ undo });
    const runs = { length: reading.runCount, slice: (from: number, to: number) => remote.runs(from, to) };
    const report = await importBackup({ ...reading.backup, runs }, undo, (progress) =>
      useImports.setState({ progress }),
    );
    return [{ name: file.name, report }];
  }
  useImports.setState({ outcomes: [] });
  for (const file of files) {
    useImports.setState({ progress: 0 });
    const more = await withReader((remote) => open(file, remote)).catch((error: unknown) => [
      { name: file.name, failure: explain(error) },
    ]);
    // By now the reader has ended, and let go of the file.
    if (more.some((outcome) => 'report' in outcome))
      await Promise.race([checkImportedRuns(), new Promise((resolve) => setTimeout(resolve, CHECK_WAIT_MS))]);
    useImports.setState(({ outcomes }) => ({ outcomes: [...outcomes, ...more] }));
  }
  useImports.setState({ progress: undefined });
}

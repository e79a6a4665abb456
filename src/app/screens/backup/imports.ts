import { create } from 'zustand';
import { LIMITS, openBackup } from '../../../formats/backup';
import { BESTS_FORMAT, CHALLENGE_FORMAT, readChallengeFile } from '../../../formats/challenge-file';
import { Refusal } from '../../../formats/refusal';
import { describeFailure } from '../../../storage/failure';
import { addressFor } from '../../model/challenge';
import { checkImportedRuns } from '../../model/checking';
import { readJsonFile } from '../../model/files';
import { beforeImport, importBackup, type ImportUndo, type Report } from '../../model/importing';
import { paths } from '../../model/paths';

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
  async function open(file: File): Promise<Outcome[]> {
    if (file.size > LIMITS.bytes) throw new Refusal('The file is larger than 200 MB, the limit for one backup.');
    const content = await readJsonFile(file);
    if (content.format === CHALLENGE_FORMAT || content.format === BESTS_FORMAT) {
      const alias = addressFor(readChallengeFile(content));
      onChallenge(content.format === BESTS_FORMAT ? paths.bests(alias) : paths.challenge(alias));
      return [];
    }
    const backup = openBackup(content);
    useImports.setState({ undo });
    const report = await importBackup(backup, undo, (progress) => useImports.setState({ progress }));
    await Promise.race([checkImportedRuns(), new Promise((resolve) => setTimeout(resolve, CHECK_WAIT_MS))]);
    return [{ name: file.name, report }];
  }
  useImports.setState({ outcomes: [] });
  for (const file of files) {
    useImports.setState({ progress: 0 });
    const more = await open(file).catch((error: unknown) => [{ name: file.name, failure: explain(error) }]);
    useImports.setState(({ outcomes }) => ({ outcomes: [...outcomes, ...more] }));
  }
  useImports.setState({ progress: undefined });
}

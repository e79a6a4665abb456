import { useCallback, useEffect, useState, type ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { LIMITS, openBackup } from '../../../formats/backup';
import { CHALLENGE_FORMAT } from '../../../formats/challenge-file';
import { Refusal } from '../../../formats/refusal';
import { countRuns } from '../../../storage/boards';
import { describeFailure } from '../../../storage/failure';
import { lastBackup } from '../../../storage/last-backup';
import { useAction } from '../../model/action';
import { openChallengeFile } from '../../model/challenge';
import { checkImportedRuns } from '../../model/checking';
import { useDropped } from '../../model/dropping';
import { exportBackup } from '../../model/exporting';
import { readJsonFile } from '../../model/files';
import { countOf, formatDate } from '../../model/format';
import { importBackup } from '../../model/importing';
import { paths } from '../../model/paths';
import { useQuery } from '../../model/query';
import { Message } from '../../ui/Message';
import { Page } from '../../widgets/Page';
import { CheckReport, ImportReport } from './ImportReport';
import { StorageState } from './StorageState';

/** A small import is reported once its runs are checked; a large one is not kept waiting for that. */
const CHECK_WAIT_MS = 3000;

function useImport() {
  const navigate = useNavigate();
  const [progress, setProgress] = useState<{ done: number; of: number }>();
  const [reports, setReports] = useState<ReactNode[]>([]);
  const take = useCallback(
    async (files: readonly File[]) => {
      async function open(file: File): Promise<ReactNode> {
        if (file.size > LIMITS.bytes) throw new Refusal('The file is larger than 200 MB, the limit for one backup.');
        const content = await readJsonFile(file);
        if (content.format === CHALLENGE_FORMAT)
          return void (await navigate(paths.challenge(openChallengeFile(content))));
        const backup = openBackup(content);
        const report = await importBackup(backup, (done) => setProgress({ done, of: backup.runs.length }));
        await Promise.race([checkImportedRuns(), new Promise((resolve) => setTimeout(resolve, CHECK_WAIT_MS))]);
        return <ImportReport name={file.name} report={report} />;
      }
      function explain(file: File, error: unknown): ReactNode {
        const why =
          error instanceof Refusal
            ? `${error.message} Nothing was changed.`
            : `${describeFailure(error)} What was added so far is kept: import it again to add the rest.`;
        return (
          <p role="alert">
            <bdi>{file.name}</bdi> was not imported. {why}
          </p>
        );
      }
      setReports([]);
      for (const [i, file] of files.entries()) {
        setProgress({ done: 0, of: 1 });
        const report = await open(file).catch((error: unknown) => explain(file, error));
        setReports((earlier) => [
          ...earlier,
          <div key={i} className="stack tight">
            {report}
          </div>,
        ]);
      }
      setProgress(undefined);
    },
    [navigate],
  );
  return { progress, reports, take };
}

export function BackupScreen() {
  const { data: runs, failure } = useQuery(countRuns);
  const { said, act } = useAction();
  const { progress, reports, take } = useImport();
  const dropped = useDropped((state) => state.files);
  const last = lastBackup();
  useEffect(() => {
    if (dropped.length === 0) return;
    useDropped.setState({ files: [] });
    void take(dropped);
  }, [dropped, take]);
  return (
    <Page title="Backup">
      <section className="panel stack">
        <h1>Backup</h1>
        <p className="lead">
          Your scores live in this browser and nowhere else. A backup is one file with every run, replay, player,
          creation and setting.
        </p>
        <div className="columns">
          <div className="stack card">
            <h2>Export</h2>
            <p>
              {failure ?? (runs !== undefined && `This browser holds ${countOf(runs, 'run')}.`)}{' '}
              {last ? `The last backup was on ${formatDate(last.date)}.` : 'No backup has been made here yet.'}
            </p>
            <button className="button" onClick={() => act(exportBackup)}>
              Export backup
            </button>
            <Message said={said} />
          </div>
          <div className="stack card">
            <h2>Import</h2>
            <label className="stack tight">
              Choose a backup or a challenge file, or drop one anywhere. Importing adds what is new, and overwrites
              nothing.
              <input
                type="file"
                accept=".json,application/json"
                multiple
                disabled={progress !== undefined}
                onChange={(event) => {
                  void take([...(event.target.files ?? [])]);
                  // So that the same file can be chosen again.
                  event.target.value = '';
                }}
              />
            </label>
            {progress && <progress aria-label="Importing" value={progress.done} max={progress.of} />}
          </div>
        </div>
        {reports}
        <CheckReport />
        <h2>How safe are they here?</h2>
        <StorageState />
      </section>
    </Page>
  );
}

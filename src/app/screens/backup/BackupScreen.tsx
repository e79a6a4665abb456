import { useCallback, useEffect } from 'react';
import { useNavigate } from 'react-router-dom';
import { countRuns } from '../../../storage/boards';
import type { OnProgress } from '../../../storage/database';
import { lastBackup } from '../../../storage/last-backup';
import { useAction } from '../../base/action';
import { useDropped } from '../../exchange/dropping';
import { exportBackup } from '../../exchange/exporting';
import { countOf, formatDate } from '../../base/format';
import { undoImport, type ImportUndo } from '../../exchange/importing';
import { useQuery } from '../../base/query';
import { Message } from '../../ui/Message';
import { Page } from '../../pages/Page';
import { CheckReport, ImportReport } from './ImportReport';
import { takeFiles, useImports } from './imports';
import { StorageState } from './StorageState';

const UNDONE = 'The import is undone.';

export function BackupScreen() {
  const { data: runs, failure } = useQuery(countRuns);
  const { said, act } = useAction();
  const { progress, outcomes, undo } = useImports();
  const undoing = useAction();
  const navigate = useNavigate();
  const take = useCallback((files: readonly File[]) => takeFiles(files, navigate), [navigate]);
  async function takeBack(last: ImportUndo, onProgress: OnProgress): Promise<string> {
    await undoImport(last, onProgress);
    useImports.setState({ outcomes: [], undo: undefined });
    return UNDONE;
  }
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
              Choose a backup or a challenge file, or drop one anywhere. Importing adds what is new, takes later
              changes, and deletes nothing.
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
            {progress !== undefined && <progress aria-label="Importing" value={progress} />}
          </div>
        </div>
        {outcomes.map((outcome, i) =>
          'report' in outcome ? (
            <ImportReport key={i} {...outcome} />
          ) : (
            <p key={i} role="alert">
              <bdi translate="no">{outcome.name}</bdi> was not imported. {outcome.failure}
            </p>
          ),
        )}
        {undo && progress === undefined && (
          <div className="row">
            <button className="button quiet" onClick={() => undoing.act((onProgress) => takeBack(undo, onProgress))}>
              Undo import
            </button>
          </div>
        )}
        {(outcomes.length === 0 || undoing.said?.text !== UNDONE) && <Message said={undoing.said} />}
        <CheckReport />
        <h2>How safe are they here?</h2>
        <StorageState />
      </section>
    </Page>
  );
}

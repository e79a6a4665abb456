import { useCallback, useEffect } from 'react';
import { useNavigate } from 'react-router-dom';
import { countRuns } from '../../../storage/boards';
import { lastBackup } from '../../../storage/last-backup';
import { useAction } from '../../base/action';
import { useShareable } from '../../base/files';
import { formatDate } from '../../base/format';
import { useQuery } from '../../base/query';
import { useDropped } from '../../exchange/dropping';
import { exportBackup } from '../../exchange/exporting';
import { Namesakes } from '../../exchange/Namesakes';
import { Page } from '../../pages/Page';
import { Name } from '../../players/Who';
import { Message } from '../../ui/Message';
import { rich } from '../../ui/rich';
import { CheckReport, ImportReport } from './ImportReport';
import { takeFiles, useImports } from './imports';
import { StorageState } from './StorageState';
import { UndoImport } from './UndoImport';
import { words } from './words';

export function BackupScreen() {
  const { data: runs, failure } = useQuery(countRuns);
  const { said, act } = useAction();
  const { progress, outcomes } = useImports();
  const navigate = useNavigate();
  const take = useCallback((files: readonly File[]) => takeFiles(files, navigate), [navigate]);
  const dropped = useDropped((state) => state.files);
  // A backup that goes by the share sheet is noted when that closes.
  const isOnItsWay = useShareable().delivery !== undefined;
  const last = lastBackup();

  useEffect(() => {
    if (dropped.length === 0) return;
    useDropped.setState({ files: [] });
    void take(dropped);
  }, [dropped, take]);

  return (
    <Page title={words.title()}>
      <section className="panel stack">
        <h1>{words.title()}</h1>
        <p className="lead">{words.lead()}</p>
        <div className="columns">
          <div className="stack card">
            <h2>{words.export.title()}</h2>
            <p>
              <span>{failure ?? (runs !== undefined && words.export.holds({ count: runs }))}</span>{' '}
              <span>{last ? words.export.last({ date: formatDate(last.date) }) : words.export.never()}</span>
            </p>
            <button className="button" onClick={() => act(exportBackup)}>
              {words.export.button()}
            </button>
            {!isOnItsWay && <Message said={said} />}
          </div>
          <div className="stack card">
            <h2>{words.import.title()}</h2>
            <label className="stack tight">
              <span>{words.import.choose()}</span>
              <span className="file-button">
                <input
                  type="file"
                  accept=".json,.txt,application/json"
                  multiple
                  title={words.import.button()}
                  disabled={progress !== undefined}
                  onChange={(event) => {
                    void take([...(event.target.files ?? [])]);
                    // So that the same file can be chosen again.
                    event.target.value = '';
                  }}
                />
                <span className="button" aria-hidden>
                  {words.import.button()}
                </span>
              </span>
            </label>
            {progress !== undefined && <progress aria-label={words.import.working()} value={progress} />}
          </div>
        </div>
        {outcomes.map((outcome, i) =>
          'report' in outcome ? (
            <ImportReport key={i} {...outcome} />
          ) : (
            <p key={i} role="alert">
              {rich(words.import[outcome.isRefused ? 'refused' : 'failed'], {
                name: <Name>{outcome.name}</Name>,
                cause: outcome.cause,
              })}
            </p>
          ),
        )}
        {progress === undefined && <Namesakes key={outcomes.length} />}
        {progress === undefined && <UndoImport />}
        <CheckReport />
        <StorageState />
      </section>
    </Page>
  );
}

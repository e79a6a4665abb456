import { exportRuns } from '../../model/exporting';
import type { Finished } from '../../model/saving';

export function SaveState({ finished: { run, save, saveNote } }: { finished: Finished }) {
  const mismatch = run.row.check === 'mismatch';
  return (
    <div className="save-state stack tight" data-save={save}>
      {save === 'failed' ? (
        <p role="alert">This score is not saved. {saveNote} The arcade keeps trying while this tab is open.</p>
      ) : (
        <p role="status">
          {save === 'saving'
            ? 'Saving…'
            : `Saved in this browser. ${saveNote ?? (run.row.check === 'unchecked' ? 'It has no replay, so it is unchecked.' : '')}`}
        </p>
      )}
      {mismatch && <p role="alert">This run’s replay does not match its score, so it is kept off the boards.</p>}
      {(save === 'failed' || saveNote) && (
        <button className="button" onClick={() => void exportRuns([run])}>
          Export this run
        </button>
      )}
    </div>
  );
}

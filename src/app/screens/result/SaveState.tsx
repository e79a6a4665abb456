import { exportRuns } from '../../exchange/exporting';
import { ErasureWarning } from '../../exchange/lasting';
import { useNames } from '../../players/players';
import type { Finished } from '../../runs/saving';

export function SaveState({ finished: { run, save, saveNote } }: { finished: Finished }) {
  const { row } = run;
  const name = useNames()(row);
  const saved = row.given ? (
    <>
      Saved as <bdi translate="no">{name}</bdi>’s run.
    </>
  ) : (
    'Saved in this browser.'
  );
  return (
    <div className="save-state stack tight" data-save={save}>
      {save === 'failed' ? (
        <p role="alert">This score is not saved. {saveNote} The arcade keeps trying while this tab is open.</p>
      ) : (
        <p role="status">
          {save === 'saving' ? 'Saving…' : saved}{' '}
          {saveNote ??
            (row.check === 'unchecked' && 'It has no replay to check its score by, so boards mark it unchecked.')}
        </p>
      )}
      {save === 'saved' && <ErasureWarning upToRuns={3} />}
      {row.check === 'mismatch' && (
        <p role="alert">This run’s replay does not match its score, so it is kept off the boards.</p>
      )}
      {(save === 'failed' || saveNote) && (
        <button className="button" onClick={() => void exportRuns([run])}>
          Export this run
        </button>
      )}
    </div>
  );
}

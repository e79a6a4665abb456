import { exportRuns } from '../../exchange/exporting';
import { ErasureWarning } from '../../exchange/lasting';
import { useNames } from '../../players/players';
import type { Finished } from '../../runs/saving';
import { words } from './words';
import { rich } from '../../ui/rich';

export function SaveState({ finished: { run, save, saveNote } }: { finished: Finished }) {
  const { row } = run;
  const name = useNames()(row);
  const saved = row.given ? rich(words.save.savedAs, { name: <bdi translate="no">{name}</bdi> }) : words.save.saved();
  return (
    <div className="save-state stack tight" data-save={save}>
      {save === 'failed' ? (
        <p role="alert">{words.save.failed({ reason: saveNote ?? '' })}</p>
      ) : (
        <p role="status">
          <span>{save === 'saving' ? words.save.saving() : saved}</span>{' '}
          <span>{saveNote ?? (row.check === 'unchecked' && words.save.unchecked())}</span>
        </p>
      )}
      {/* It stays while a name is saved, or the button that was pressed to leave the field would move. */}
      {save !== 'failed' && <ErasureWarning upToRuns={3} />}
      {row.check === 'mismatch' && <p role="alert">{words.save.mismatch()}</p>}
      {(save === 'failed' || saveNote) && (
        <button className="button" onClick={() => void exportRuns([run])}>
          {words.save.export()}
        </button>
      )}
    </div>
  );
}

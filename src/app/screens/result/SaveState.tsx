import { Link } from 'react-router-dom';
import { exportRuns } from '../../exchange/exporting';
import { useMayErase } from '../../exchange/lasting';
import { useNames } from '../../players/players';
import type { Finished } from '../../runs/saving';
import { words } from './words';
import { rich } from '../../ui/rich';

/** After so many, only the hall's signpost asks for a backup. */
const WARNED_RUNS = 3;

interface Props {
  finished: Finished;
  /** Nothing else on the screen says whose run it is. */
  namesOwner?: boolean;
}

export function SaveState({ finished: { run, save, saveNote }, namesOwner }: Props) {
  const { row } = run;
  const name = useNames()(row);
  const mayErase = useMayErase(WARNED_RUNS);
  const saved =
    row.given || namesOwner ? rich(words.save.savedAs, { name: <bdi translate="no">{name}</bdi> }) : words.save.saved();
  return (
    <div className="save-state" data-save={save}>
      {save === 'failed' ? (
        <p role="alert">{words.save.failed({ reason: saveNote ?? '' })}</p>
      ) : (
        <p role="status">
          <span>{save === 'saving' ? words.save.saving() : saved}</span>{' '}
          <span>{saveNote ?? (row.check === 'unchecked' && words.save.unchecked())}</span>
        </p>
      )}
      {/* It stays while a name is saved, or the button that was pressed to leave the field would move. */}
      {save !== 'failed' && mayErase && (
        <Link to="/backup" title={words.save.mayErase()}>
          {words.save.backUp()}
        </Link>
      )}
      {row.check === 'mismatch' && <p role="alert">{words.save.mismatch()}</p>}
      {(save === 'failed' || saveNote) && (
        <button className="button" onClick={() => void exportRuns([run])}>
          {words.save.export()}
        </button>
      )}
    </div>
  );
}

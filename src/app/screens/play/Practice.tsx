import { useState } from 'react';
import { Link } from 'react-router-dom';
import type { RunRecord } from '../../../formats/rows';
import { TICKS_PER_SECOND } from '../../../sim/ticks';
import type { MatchConfig } from '../../play/match-config';
import { paths } from '../../pages/paths';
import { PlayScreen } from './PlayScreen';

const REWIND_TICKS = 3 * TICKS_PER_SECOND;

const focus = (button: HTMLButtonElement | null): void => button?.focus();

/** Plays without keeping anything. A run is its inputs, so going back is playing fewer of them. */
export function Practice({ config: first, onRestart }: { config: MatchConfig; onRestart: () => void }) {
  const [{ config, tries }, setTry] = useState({ config: first, tries: 0 });
  const [ended, setEnded] = useState<RunRecord>();
  function rewind({ row, replay }: RunRecord): void {
    setEnded(undefined);
    setTry({
      config: { ...config, practice: { replay, ticks: Math.max(0, row.ticks - REWIND_TICKS) } },
      tries: tries + 1,
    });
  }
  const onDone = (run: RunRecord, again: boolean): void => (again ? rewind(run) : setEnded(run));
  return (
    <PlayScreen key={tries} config={config} query="" onRestart={onRestart} onDone={onDone}>
      {ended && (
        <div className="veil">
          <section className="panel stack pause" aria-labelledby="practised">
            <h2 id="practised">{ended.row.outcome === 'won' ? 'You did it!' : 'Try that again?'}</h2>
            <small>Practice is not saved.</small>
            <button ref={focus} className="button large" data-primary onClick={() => rewind(ended)}>
              Go back 3 seconds
            </button>
            <div className="row even">
              <button className="button quiet" data-restart onClick={onRestart}>
                Restart
              </button>
              <Link
                className="button quiet"
                data-back
                to={paths.practice(config.info.id, { mode: config.mode.id })}
                replace
              >
                Leave
              </Link>
            </div>
          </section>
        </div>
      )}
    </PlayScreen>
  );
}

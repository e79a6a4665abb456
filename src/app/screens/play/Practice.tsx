import { useState } from 'react';
import { Link } from 'react-router-dom';
import type { RunRecord } from '../../../formats/rows';
import { TICKS_PER_SECOND } from '../../../sim/ticks';
import { paths } from '../../pages/paths';
import type { Plan } from '../../play/plan';
import { PlayScreen } from './PlayScreen';
import type { Visit } from './visit';
import { words } from './words';

const REWIND_TICKS = 3 * TICKS_PER_SECOND;

const focus = (button: HTMLButtonElement | null): void => button?.focus();

/** Plays without keeping anything. A run is its inputs, so going back is playing fewer of them. */
export function Practice({ plan: first, visit }: { plan: Plan; visit: Visit }) {
  const [{ plan, tries }, setTry] = useState({ plan: first, tries: 0 });
  const [ended, setEnded] = useState<RunRecord>();

  function rewind({ row, replay }: RunRecord): void {
    const ticks = Math.max(0, row.ticks - REWIND_TICKS);
    setEnded(undefined);
    if (replay) setTry({ plan: { ...plan, beginning: { kind: 'rewound', replay, ticks } }, tries: tries + 1 });
  }

  return (
    <PlayScreen
      key={tries}
      plan={plan}
      visit={visit}
      onUnkept={(run, { kind }) => (kind === 'retry' ? rewind(run) : setEnded(run))}
    >
      {ended && (
        <div className="veil">
          <section className="panel stack pause" aria-labelledby="practised">
            <h2 id="practised">{words.practice[ended.row.outcome === 'won' ? 'won' : 'lost']()}</h2>
            <small>{words.practice.notSaved()}</small>
            <button ref={focus} className="button large" data-primary onClick={() => rewind(ended)}>
              {words.practice.rewind()}
            </button>
            <div className="row even">
              <button className="button quiet" data-restart onClick={visit.restart}>
                {words.restart()}
              </button>
              <Link
                className="button quiet"
                data-back
                to={paths.practice(plan.info.id, { mode: plan.mode.id })}
                replace
              >
                {words.practice.leave()}
              </Link>
            </div>
          </section>
        </div>
      )}
    </PlayScreen>
  );
}

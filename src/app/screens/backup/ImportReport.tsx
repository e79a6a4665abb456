import { Link } from 'react-router-dom';
import { findGame } from '../../../games/catalog';
import { useChecking } from '../../model/checking';
import { countOf, formatDate, formatMark, formatNumber } from '../../model/format';
import type { Count, Report } from '../../model/importing';
import { paths } from '../../model/paths';

const SHOWN = 10;

const describe = ({ added, present, refused }: Count): string =>
  `${formatNumber(added)} added, ${formatNumber(present)} already there, ${formatNumber(refused)} refused`;

export function ImportReport({ name, report }: { name: string; report: Report }) {
  const { runs, players, creations, settings, refusals } = report;
  return (
    <>
      <div className="message" role="status">
        <p>
          Imported <bdi>{name}</bdi>. <strong>Runs: {describe(runs)}.</strong>
        </p>
        <small>
          Players: {describe(players)}. Difficulties and levels: {describe(creations)}. Settings: {settings} added.
        </small>
      </div>
      {refusals.length > 0 && (
        <div role="alert">
          <ul className="bullets">
            {refusals.slice(0, SHOWN).map((refusal) => (
              <li key={refusal}>{refusal}</li>
            ))}
          </ul>
          {refusals.length > SHOWN && `…and ${formatNumber(refusals.length - SHOWN)} more.`}
        </div>
      )}
    </>
  );
}

export function CheckReport() {
  const { left, mismatches } = useChecking();
  return (
    <>
      {left > 0 && <p>Checking {countOf(left, 'imported run')} against their replays…</p>}
      {mismatches.length > 0 && (
        <div role="alert">
          Marked, and kept off the boards, because the replay does not match: {countOf(mismatches.length, 'run')}.
          <ul className="bullets">
            {mismatches.slice(0, SHOWN).map((row) => (
              <li key={row.id}>
                <Link to={paths.run(row.id)}>
                  {findGame(row.game)?.title}, {formatMark(row)}, {formatDate(row.date)}
                </Link>
              </li>
            ))}
          </ul>
        </div>
      )}
    </>
  );
}

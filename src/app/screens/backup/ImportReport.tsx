import { Link } from 'react-router-dom';
import { displayName, findByTypedName } from '../../../formats/names';
import { revised } from '../../../formats/roster';
import { GUEST, newId } from '../../../formats/rows';
import { findGame } from '../../../games/catalog';
import type { OnProgress } from '../../../storage/database';
import type { Counts } from '../../../storage/merging';
import { takeGuestRuns } from '../../../storage/players';
import { importStep } from '../../../storage/undo';
import { useAction } from '../../base/action';
import { formatDate, formatList, formatResult } from '../../base/format';
import type { Report } from '../../exchange/importing';
import { paths } from '../../pages/paths';
import { NameForm } from '../../players/NameForm';
import { usePlayers } from '../../players/players';
import { Name } from '../../players/Who';
import { useChecking } from '../../runs/checking';
import { Message } from '../../ui/Message';
import { rich } from '../../ui/rich';
import { words } from './words';

const SHOWN = 10;

function describe(report: Report, part: keyof Counts): string {
  const [added, changed, refused] = [report.added[part], report.changed[part], report.refused[part]];
  const present = Math.max(0, report.offered[part] - refused - added);
  return words.report[part]({ counts: words.report.counts({ added, present, refused, changed }) });
}

const some = (names: readonly string[]): string =>
  formatList(
    names.length > SHOWN ? [...names.slice(0, SHOWN), words.report.others({ count: names.length - SHOWN })] : names,
  );

/** Somebody else's guest is not this device's. */
function GuestRuns({ report: { guest, of } }: { report: Report }) {
  const { said, act } = useAction();
  async function give(name: string, onProgress: OnProgress): Promise<string> {
    const known = findByTypedName(usePlayers.getState().all, name);
    const player = known ?? revised({ ...GUEST, id: newId() }, { name });
    await importStep(of, (log) => takeGuestRuns(log, player, onProgress, guest));
    return words.guest.given({ name: displayName(player.name) });
  }
  if (said?.text && !said.failed) return <Message said={said} />;
  return (
    <div className="card stack tight">
      <p>{words.guest.joined({ count: guest.runs.length })}</p>
      <NameForm
        label={words.guest.whose()}
        action={words.guest.give()}
        anyone
        onName={(name) => act((onProgress) => give(name, onProgress))}
      />
      <Message said={said} />
    </div>
  );
}

export function ImportReport({ name, report }: { name: string; report: Report }) {
  const { forked, replayedTurns, returned, settings, refusals, switchedTo } = report;
  const back = [
    ...returned.names,
    ...returned.runs.map((row) =>
      words.report.aRun({ figure: formatResult(row), game: findGame(row.game)?.title ?? '' }),
    ),
  ];
  const others = [
    ...(['players', 'creations', 'cups'] as const)
      .filter((part) => report.offered[part] > 0)
      .map((part) => describe(report, part)),
    ...(settings > 0 ? [words.report.settings({ added: settings })] : []),
  ];
  return (
    <>
      <div className="message" role="status">
        <p>
          {rich(words.report.imported, { name: <Name>{name}</Name> })} <strong>{describe(report, 'runs')}</strong>
        </p>
        <small>{others.join(' ')}</small>
        {forked.length > 0 && <p>{words.report.forked({ names: some(forked) })}</p>}
        {replayedTurns > 0 && <p>{words.report.replayed({ count: replayedTurns })}</p>}
        {back.length > 0 && <p>{words.report.back({ names: some(back) })}</p>}
        {switchedTo && <p>{rich(words.report.switched, { name: <Name>{switchedTo}</Name> })}</p>}
      </div>
      {report.guest.runs.length > 0 && <GuestRuns report={report} />}
      {refusals.length > 0 && (
        <div role="alert">
          <ul className="bullets">
            {refusals.slice(0, SHOWN).map((refusal) => (
              <li key={refusal}>{refusal}</li>
            ))}
          </ul>
          {refusals.length > SHOWN && <span>{words.report.more({ count: refusals.length - SHOWN })}</span>}
        </div>
      )}
    </>
  );
}

export function CheckReport() {
  const { left, mismatches } = useChecking();
  return (
    <>
      {left > 0 && <p>{words.check.left({ count: left })}</p>}
      {mismatches.length > 0 && (
        <div role="alert">
          <span>{words.check.failed({ count: mismatches.length })}</span>
          <ul className="bullets">
            {mismatches.slice(0, SHOWN).map((row) => (
              <li key={row.id}>
                <Link to={paths.run(row.id)}>
                  {`${findGame(row.game)?.title}, ${formatResult(row)}, ${formatDate(row.date)}`}
                </Link>
              </li>
            ))}
          </ul>
        </div>
      )}
    </>
  );
}

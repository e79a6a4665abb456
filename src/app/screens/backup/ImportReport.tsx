import { Link } from 'react-router-dom';
import { displayName, findByName } from '../../../formats/names';
import { revised } from '../../../formats/roster';
import { GUEST, newId } from '../../../formats/rows';
import { findGame } from '../../../games/catalog';
import type { OnProgress } from '../../../storage/database';
import { joinStored } from '../../../storage/players';
import { giveRuns } from '../../../storage/runs';
import { useAction } from '../../base/action';
import { useChecking } from '../../runs/checking';
import { countOf, formatDate, formatList, formatMark, formatNumber } from '../../base/format';
import type { Report } from '../../exchange/importing';
import { paths } from '../../pages/paths';
import { usePlayers } from '../../players/players';
import { Message } from '../../ui/Message';
import { NameForm } from '../../players/NameForm';

const SHOWN = 10;

function describe({ added, changed, offered, refused }: Report, part: keyof Report['added']): string {
  const present = Math.max(0, offered[part] - refused[part] - added[part]);
  const counts = `${formatNumber(added[part])} added, ${formatNumber(present)} already there, ${formatNumber(refused[part])} refused`;
  return changed[part] > 0 ? `${counts}; ${formatNumber(changed[part])} brought up to date` : counts;
}

const some = (names: readonly string[]): string =>
  formatList(names.length > SHOWN ? [...names.slice(0, SHOWN), `${formatNumber(names.length - SHOWN)} more`] : names);

/** Somebody else's guest is not this device's. */
function GuestRuns({ report: { guestRuns, before } }: { report: Report }) {
  const { said, act } = useAction();
  async function give(name: string, onProgress: OnProgress): Promise<string> {
    const known = findByName(usePlayers.getState().all, name);
    const player = known ?? revised({ ...GUEST, id: newId() }, { name });
    await joinStored([player], before);
    await giveRuns(guestRuns, player, onProgress);
    return `They are now ${displayName(player.name)}’s.`;
  }
  return (
    <div className="card stack tight">
      <p>
        {countOf(guestRuns.length, 'run')} played as Guest joined the Guest here. Give them a name to keep them apart.
      </p>
      <NameForm
        label="Whose are they?"
        action="Give them this name"
        anyone
        onName={(name) => act((onProgress) => give(name, onProgress))}
      />
      <Message said={said} />
    </div>
  );
}

export function ImportReport({ name, report }: { name: string; report: Report }) {
  const { joined, returned, settings, refusals, switchedTo } = report;
  const back = [
    ...returned.players.map((player) => `the player ${player}`),
    ...returned.creations.map((creation) => `“${creation}”`),
    ...returned.runs.map((row) => `a run of ${formatMark(row)} in ${findGame(row.game)?.title}`),
  ];
  return (
    <>
      <div className="message" role="status">
        <p>
          Imported <bdi translate="no">{name}</bdi>. <strong>Runs: {describe(report, 'runs')}.</strong>
        </p>
        <small>
          Players: {describe(report, 'players')}. Difficulties and levels: {describe(report, 'creations')}.
          {report.offered.cups > 0 && ` Cups: ${describe(report, 'cups')}.`} Settings: {settings} added.
        </small>
        {joined.size > 0 && <p>Joined with the player of the same name here: {some([...joined])}.</p>}
        {back.length > 0 && <p>Brought back what had been deleted here: {some(back)}.</p>}
        {switchedTo && (
          <p>
            You are now playing as <bdi translate="no">{switchedTo}</bdi>.
          </p>
        )}
      </div>
      {report.guestRuns.length > 0 && <GuestRuns report={report} />}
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

import { displayName } from '../../formats/names';
import type { Signature } from '../../formats/roster';
import { isFriend, type RunRow } from '../../formats/rows';
import { nameOf, useNames, usePlayers } from './players';
import { words } from './words';

type Signed = Signature & Partial<Pick<RunRow, 'check'>>;

export const Name = ({ children }: { children: string }) => <bdi translate="no">{displayName(children)}</bdi>;

export const Tag = ({ children }: { children: string }) => (
  <>
    <span> </span>
    <small className="tag">{children}</small>
  </>
);

export const UncheckedTag = ({ run }: { run: Partial<Pick<RunRow, 'check'>> }) =>
  run.check === 'unchecked' && <Tag>{words.tags.unchecked()}</Tag>;

/** Whose a run is, and what a reader must know before trusting it. Wherever a run counts, this names it. */
export function Who({ run }: { run: Signed }) {
  return (
    <>
      <Name>{useNames()(run)}</Name>
      {isFriend(run) && <Tag>{words.tags.friend()}</Tag>}
      <UncheckedTag run={run} />
    </>
  );
}

/** The same as plain text. */
export function taggedName(run: Signed): string {
  const name = nameOf(usePlayers.getState(), run);
  if (run.check === 'unchecked') return words.tagged[isFriend(run) ? 'both' : 'unchecked']({ name });
  return isFriend(run) ? words.tagged.friend({ name }) : name;
}

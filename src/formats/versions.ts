import { canonicalJson, hashContent } from '../sim/hash';
import { orderOf } from './board-key';
import type { Cup, CupEvent, Turn } from './cup';
import { compareText, isSame } from './json';
import { freeCreationName } from './names';
import { namedAt } from './roster';
import type { Creation, RunRow } from './rows';
import { turnOf } from './turn-id';

// What becomes of a creation or a cup that two devices have both changed. Each rule gives the same on both.

/** A version that has dropped out of `earlier` is kept as a copy when it next arrives. */
const VERSIONS_KEPT = 100;

/** Names a creation's content together with how it came about. */
export const versionOf = ({ id, origin = id, earlier = [], content }: Creation): string =>
  hashContent([earlier.at(-1) ?? origin, content]);

/** The creation changed, and dated later than before even if the clock has gone back. */
export function edited(old: Creation, { name = old.name, content = old.content }: Partial<Creation>): Creation {
  const updated = Math.max(Date.now(), old.updated + 1, namedAt(old) + 1);
  const earlier = isSame(content, old.content)
    ? old.earlier
    : [...(old.earlier ?? []), versionOf(old)].slice(-VERSIONS_KEPT);
  return { ...old, name, content, earlier, updated, named: name === old.name ? namedAt(old) : updated };
}

const follows = (creation: Creation, version: string): boolean =>
  creation.earlier?.includes(version) || versionOf(creation) === version;

const originOf = ({ id, origin = id }: Creation): string => origin;

/** Of two with one name the first named keeps it. */
export function withFreeNames(creations: readonly Creation[]): Creation[] {
  const named: Creation[] = [];
  for (const creation of creations.toSorted(
    (a, b) => namedAt(a) - namedAt(b) || a.updated - b.updated || compareText(versionOf(a), versionOf(b)),
  )) {
    const name = freeCreationName(creation, named);
    named.push(name === creation.name ? creation : { ...creation, name, named: namedAt(creation) + 1 });
  }
  return named;
}

/** An edit replaces only the version that it was made from. One that was made beside another is kept beside it. */
export function joinCreations(here: readonly Creation[], incoming: readonly Creation[]): Creation[] {
  const all = new Map(here.map((creation) => [creation.id, creation]));
  for (const theirs of incoming) {
    const version = versionOf(theirs);
    const kin = [...all.values()].filter((each) => originOf(each) === originOf(theirs));
    const later = kin.find((each) => follows(each, version));
    const mine = later ?? kin.find((each) => follows(theirs, versionOf(each)));
    if (mine) {
      const namer = (namedAt(theirs) - namedAt(mine) || compareText(theirs.name, mine.name)) > 0 ? theirs : mine;
      const kept = later ?? { ...theirs, id: mine.id, origin: mine.origin };
      all.set(mine.id, namer.name === kept.name ? kept : { ...kept, name: namer.name, named: namedAt(namer) });
      continue;
    }
    const isTwin = ({ game, name, content }: Creation): boolean =>
      game === theirs.game && name === theirs.name && isSame(content, theirs.content);
    if ([...all.values()].some(isTwin)) continue;
    const copy = all.has(theirs.id) ? { ...theirs, id: version, origin: originOf(theirs) } : theirs;
    all.set(copy.id, copy);
  }
  return withFreeNames([...all.values()]);
}

/** Least first: the better run, then a skip, then a turn that waits. */
const standingOf = ({ rankBy }: CupEvent, { result, par }: Turn): number[] =>
  result
    ? [0, orderOf({ ...result, rankBy }) ?? Number.MAX_SAFE_INTEGER, -result.score]
    : [result === null ? 1 : 2, par ? 0 : 1];

function countedTurn(event: CupEvent, mine: Turn, theirs = mine): Turn {
  const other = standingOf(event, theirs);
  const gap = standingOf(event, mine)
    .map((value, i) => value - (other[i] ?? 0))
    .find(Boolean);
  return (gap ?? compareText(canonicalJson(mine), canonicalJson(theirs))) <= 0 ? mine : theirs;
}

/** Every turn that either has played. Where both have, the better counts. */
export function joinCups(mine: Cup, theirs: Cup): Cup {
  const events = mine.events.map((event, i) => ({
    ...event,
    turns: event.turns.map((turn, seat) => countedTurn(event, turn, theirs.events[i]?.turns[seat])),
  }));
  return { ...mine, events, updated: Math.max(mine.updated, theirs.updated), ended: mine.ended || theirs.ended };
}

/** The id of a run whose own is held by another. */
export const spareId = ({ id, date, outcome, score, ticks }: RunRow): string =>
  `${turnOf(id) ?? id}.${hashContent([date, outcome, score, ticks])}`;

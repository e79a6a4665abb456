import { cmp, Dexie } from 'dexie';
import { db, type StoredRun } from './database';
import { groupsOf, passes, type BoardFilter, type Group } from './filters';
import type { RankKey } from './ranks';

/** With an index's order, or against it. */
type Way = 1 | -1;

type Period = NonNullable<BoardFilter['period']>;

/** A group's first runs, or `isAll` that may be wanted. */
interface Head {
  runs: StoredRun[];
  isAll: boolean;
}

function runsIn(group: Group, fields: string, from: readonly unknown[], to: readonly unknown[], way: Way) {
  const start = Object.values(group);
  const index = db.runs.where(`[${Object.keys(group).join('+')}+${fields}]`);
  const runs = index.between([...start, ...from], [...start, ...to], false, false);
  return way > 0 ? runs : runs.reverse();
}

export const rankedBeyond = (group: Group, place: RankKey | undefined, way: Way) =>
  runsIn(group, 'order+date+id', (way > 0 && place) || [], (way < 0 && place) || [Dexie.maxKey], way);

/** Dates are whole, and a range leaves out both its ends. */
const dated = (group: Group, period: Period | undefined, way: Way) =>
  runsIn(group, 'date', period ? [period.from - 0.5] : [], [period?.to ?? Infinity], way);

const placeOf = ({ order = Infinity, date, id }: StoredRun): RankKey => [order, date, id];

export const compareRanks = (a: StoredRun, b: StoredRun): number => cmp(placeOf(a), placeOf(b));

async function headOf(range: ReturnType<typeof runsIn>, size: number): Promise<Head> {
  const runs = await range.limit(size).toArray();
  return { runs, isAll: runs.length < size };
}

/** For each run that is wanted: so many of a period's are read by date at once, and so many in a step down the ranking. */
const [FEW, STEP] = [48, 8];

/** No index orders by both date and rank. So it walks the ranking, unless or until reading the whole period is shorter. */
async function headWithin(
  group: Group,
  period: Period,
  size: number,
  start: RankKey | undefined,
  way: Way,
): Promise<Head> {
  const [found, step] = [[] as StoredRun[], STEP * (size + 3)];
  let place = start;
  for (let few = FEW * size; ; few *= 4) {
    if ((await dated(group, period, 1).limit(few).primaryKeys()).length < few)
      return { runs: await dated(group, period, 1).toArray(), isAll: true };
    for (let walked = 0; walked < 3 * few; walked += step) {
      const { runs, isAll } = await headOf(rankedBeyond(group, place, way), step);
      found.push(...runs.filter(({ date }) => date >= period.from && date < period.to));
      const last = runs.at(-1);
      if (!last || isAll || found.length >= size) return { runs: found, isAll };
      // Runs that tie stand by date, so those from before the period can be leapt.
      place = last.date >= period.from ? placeOf(last) : [placeOf(last)[0], way > 0 ? period.from : -Infinity, ''];
    }
  }
}

interface Search {
  read: (group: Group, size: number) => Promise<Head>;
  wants: (run: StoredRun) => boolean;
  compare: (a: StoredRun, b: StoredRun) => number;
}

/** The first `count` runs of some groups together. It reads a few of each, and more of those that may have a better. */
async function firstIn(groups: Group[], count: number, { read, wants, compare }: Search): Promise<StoredRun[]> {
  const heads = new Map<Group, Head>();
  let [open, first]: [Group[], StoredRun[]] = [groups, []];
  for (let size = 0; open.length > 0;) {
    size = Math.max(4 * size, Math.ceil(count / open.length));
    await Promise.all(open.map(async (group) => heads.set(group, await read(group, size))));
    first = [...heads.values()]
      .flatMap(({ runs }) => runs.filter(wants))
      .toSorted(compare)
      .slice(0, count);
    const last = first[count - 1];
    open = [...heads].flatMap(([group, { runs, isAll }]) => {
      const reached = runs.at(-1);
      return isAll || (last && reached && compare(reached, last) >= 0) ? [] : group;
    });
  }
  return first;
}

/** The runs that follow a place on the board or, the other way, those before it, the nearest first. */
export async function byRank(board: string, filter: BoardFilter, count: number, place: RankKey | undefined, way: Way) {
  const { period } = filter;
  return firstIn(await groupsOf(board, filter, period !== undefined), count, {
    read: (group, size) =>
      period ? headWithin(group, period, size, place, way) : headOf(rankedBeyond(group, place, way), size),
    wants: (run) => run.order !== undefined && (!place || way * cmp(placeOf(run), place) > 0) && passes(run, filter),
    compare: (a, b) => way * compareRanks(a, b),
  });
}

/** The earliest runs or, the other way, the latest; given `isRanked`, only those that do or do not rank. */
export async function byDate(board: string, filter: BoardFilter, count: number, way: Way, isRanked?: boolean) {
  return firstIn(await groupsOf(board, filter, true), count, {
    read: (group, size) => headOf(dated(group, filter.period, way), size),
    wants: (run) => isRanked !== (run.order === undefined) && passes(run, filter),
    compare: (a, b) => way * cmp([a.date, a.id], [b.date, b.id]),
  });
}

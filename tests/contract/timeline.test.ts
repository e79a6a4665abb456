import { expect, test } from 'vitest';
import { createTimeline } from '../../src/app/field/replay/timeline';
import { setupOf } from '../../src/formats/rows';
import { resultOf, startRun } from '../../src/sim/run';
import { loadAll } from '../tools/games';
import { botRun } from '../tools/runs';

const modes = (await loadAll()).flatMap((loaded) => loaded.info.modes.map(({ id }) => ({ ...loaded, mode: id })));

test.each(modes)('$name $mode: seeking anywhere in a replay agrees with watching', ({ info, game, mode }) => {
  const record = botRun({ info, game }, { mode, bot: 'expert', maxTicks: 2000 });
  const { ticks } = record.row;
  const timeline = createTimeline(game, setupOf(record), record.replay);
  const watched = startRun(game, setupOf(record));
  for (const tick of [0, 1, 599, 600, 601, ticks - 1, ticks]
    .filter((each) => each <= ticks)
    .toSorted((a, b) => a - b)) {
    while (watched.ticks < tick) timeline.step(watched);
    timeline.runAt(ticks - tick);
    const sought = timeline.runAt(tick);
    expect(JSON.stringify(sought.state)).toBe(JSON.stringify(watched.state));
    while (sought.ticks < ticks) timeline.step(sought);
    expect(record.row).toMatchObject(resultOf(sought));
  }
});

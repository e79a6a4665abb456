import type { RunRow } from '../../../formats/rows';
import { readReplay } from '../../../sim/replay';
import { startRun, stepRecorded } from '../../../sim/run';
import { loadRun } from '../../../storage/runs';
import { formatTime } from '../../base/format';
import { loadGameOf, openRun } from '../../runs/open-run';
import { createGhost } from './ghost';
import type { Match } from './match';
import { words } from './words';

const SPLITS = ['quarter', 'half', 'threeQuarters'] as const;

const describeGap = (split: string, ticks: number): string =>
  words.gaps[ticks === 0 ? 'level' : ticks > 0 ? 'behind' : 'ahead']({ split, time: formatTime(Math.abs(ticks)) });

/** Shows the ghost of the player's best, and calls the gap to it at each quarter of its score. It makes no race of the run. */
export async function chaseBest(match: Match, best: RunRow): Promise<void> {
  const record = await loadRun(best.id);
  if (!record?.replay || best.score <= 0) return;
  const { game, setup } = openRun(await loadGameOf(best), record);
  const [run, reader] = [startRun(game, setup), readReplay(record.replay)];
  let splits = SPLITS.map((name, i) => {
    const score = (best.score * (i + 1)) / (SPLITS.length + 1);
    while (run.state.score < score && stepRecorded(run, reader));
    return { name, score, ticks: run.ticks };
  }).filter(({ score }) => match.run.state.score < score);
  const result = { ...best, kind: 'run', name: '' } as const;
  match.chase(createGhost({ game, setup }, { kind: 'ghost', result, replay: record.replay, look: best.look }));
  match.readout.store.subscribe(({ score }) => {
    const passed = splits.findLast((split) => split.score <= score);
    if (!passed) return;
    splits = splits.filter((split) => split.score > score);
    const text = describeGap(words.splits[passed.name](), match.run.ticks - passed.ticks);
    match.readout.store.setState({ split: text, announcement: text });
  });
}

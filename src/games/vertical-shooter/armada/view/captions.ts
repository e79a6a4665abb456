import { lapOf, type Progress } from '../../../../sim/encore';
import { moments, encoreCaptions } from '../../../captions';
import type { Captions } from '../../../contract';
import { sectorOf } from '../sectors';
import { type ArmadaState, type ArmadaCue } from '../state';
import { words } from '../words';

export function placeOf(run: Progress, stage?: number): string {
  const { id, boss, isBoss } = sectorOf(run, stage);
  return (isBoss ? words.setPieces[boss.id] : words.stages[id]).title();
}

function stageTitle(run: Progress, stage?: number): string {
  const [title, lap] = [placeOf(run, stage), lapOf(run, stage)];
  return lap > 0 ? words.lap({ title, lap: lap + 1 }) : title;
}

export const captions: Captions<ArmadaState> = {
  moment: moments<ArmadaState, ArmadaCue>({
    repair: words.moments.repair,
    'kill-core': words.moments.killCore,
    hit: words.moments.hit,
    boss: (_, state) => stageTitle(state),
    stage: (_, state) => stageTitle(state),
  }),
  ...encoreCaptions(words.asks, stageTitle),
  stage: (index, state) => stageTitle(state, index),
};

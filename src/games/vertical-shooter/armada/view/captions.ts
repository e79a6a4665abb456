import { lapOf, type Progress } from '../../../../sim/encore';
import { moments, encoreCaptions } from '../../../captions';
import type { Captions } from '../../../contract';
import { bossOf, isBossStage, sectorOf } from '../sectors';
import { type ArmadaState, type ArmadaCue } from '../state';
import { words } from '../words';

export const signOf = (run: Progress, stage?: number) =>
  isBossStage(run, stage) ? words.setPieces[bossOf(run, stage)] : words.stages[sectorOf(run, stage)];

export function placeOf(run: Progress, stage?: number): string {
  return signOf(run, stage).title();
}

function stageTitle(run: Progress, stage?: number): string {
  const [title, lap] = [placeOf(run, stage), lapOf(run, stage)];
  return lap > 0 ? words.lap({ title, lap: lap + 1 }) : title;
}

export const captions: Captions<ArmadaState> = {
  moment: moments<ArmadaState, ArmadaCue>({
    repair: words.moments.repair,
    'kill-core': words.moments.killCore,
    enraged: words.moments.enraged,
    hit: words.moments.hit,
    boss: (_, state) => stageTitle(state),
    stage: (_, state) => stageTitle(state),
  }),
  ...encoreCaptions(words.asks, stageTitle),
  stage: (index, state) => stageTitle(state, index),
};

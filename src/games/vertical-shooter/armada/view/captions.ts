import { moments, asksToFinish } from '../../../captions';
import type { Captions } from '../../../contract';
import { isBossStage, lapOf, sectorOf } from '../sectors';
import { type ArmadaState, type ArmadaCue } from '../state';
import { words } from '../words';

export function placeOf(stage: number): string {
  const { id, boss } = sectorOf(stage);
  return (isBossStage(stage) ? words.setPieces[boss.id] : words.stages[id]).title();
}

const stageTitle = (stage: number): string =>
  lapOf(stage) > 0 ? words.lap({ title: placeOf(stage), lap: lapOf(stage) + 1 }) : placeOf(stage);

export const captions: Captions<ArmadaState> = {
  moment: moments<ArmadaState, ArmadaCue>({
    repair: words.moments.repair,
    'kill-core': words.moments.killCore,
    hit: words.moments.hit,
    boss: (_, { stage }) => stageTitle(stage),
    stage: (_, { stage }) => stageTitle(stage),
  }),
  stage: stageTitle,
  question: (state) =>
    asksToFinish(state.offers) ? words.asks.finish() : words.asks.offer({ title: stageTitle(state.stage + 1) }),
};

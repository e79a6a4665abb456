import { moments, asksToFinish, numbered } from '../../../captions';
import type { Captions } from '../../../contract';
import { shiftOf } from '../shifts';
import { type RushState, type RushCue } from '../state';
import { words } from '../words';

export const stageTitle = (stage: number): string => words.stages[shiftOf(stage).id].title();

export function setPieceWords(stage: number) {
  const { setPiece } = shiftOf(stage);
  return setPiece && words.setPieces[setPiece.id];
}

export const captions: Captions<RushState> = {
  moment: moments<RushState, RushCue>({
    hotter: ({ value }, state) => (value > state.bestMultiplier ? words.moments.hotter({ value }) : undefined),
    slipped: (_, state) => words.moments.slipped({ lives: state.lives }),
    broken: (_, state) => words.moments.broken({ lives: state.lives }),
    bitten: (_, state) => words.moments.bitten({ lives: state.lives }),
    shift: (_, { stage }) => stageTitle(stage),
    rush: (_, { stage }) => setPieceWords(stage)?.title() ?? words.moments.rush(),
    life: (_, state) => words.moments.life({ lives: state.lives }),
    filled: words.moments.filled,
  }),
  stage: (index) => numbered(index, stageTitle(index)),
  question: (state) =>
    asksToFinish(state.offers) ? words.asks.finish() : words.asks.offer({ title: stageTitle(state.stage + 1) }),
};

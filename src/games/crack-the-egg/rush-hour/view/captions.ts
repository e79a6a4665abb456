import type { Progress } from '../../../../sim/encore';
import { moments, encoreCaptions } from '../../../captions';
import type { Captions } from '../../../contract';
import { shiftOf } from '../shifts';
import { type RushState, type RushCue } from '../state';
import { words } from '../words';

export const stageTitle = (run: Progress, stage?: number): string => words.stages[shiftOf(run, stage).id].title();

export function setPieceWords(state: Progress) {
  const { setPiece } = shiftOf(state);
  return setPiece && words.setPieces[setPiece.id];
}

export const captions: Captions<RushState> = {
  moment: moments<RushState, RushCue>({
    hotter: ({ value }, state) => (value > state.bestMultiplier ? words.moments.hotter({ value }) : undefined),
    slipped: (_, state) => words.moments.slipped({ lives: state.lives }),
    broken: (_, state) => words.moments.broken({ lives: state.lives }),
    bitten: (_, state) => words.moments.bitten({ lives: state.lives }),
    shift: (_, state) => stageTitle(state),
    rush: (_, state) => setPieceWords(state)?.title() ?? words.moments.rush(),
    life: (_, state) => words.moments.life({ lives: state.lives }),
    filled: words.moments.filled,
  }),
  ...encoreCaptions(words.asks, stageTitle),
};

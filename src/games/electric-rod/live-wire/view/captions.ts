import { moments, asksToFinish, numbered } from '../../../captions';
import type { Captions } from '../../../contract';
import { rideOf } from '../rides';
import { type WireState, type WireCue } from '../state';
import { words } from '../words';

export const stageTitle = (stage: number): string => words.stages[rideOf(stage).id].title();

export function setPieceTitle(stage: number): string | undefined {
  const { setPiece } = rideOf(stage);
  return setPiece && words.setPieces[setPiece.id].title();
}

export const captions: Captions<WireState> = {
  moment: moments<WireState, WireCue>({
    ride: (_, { stage }) => stageTitle(stage),
    zap: words.moments.zap,
    bell: (_, state) => words.moments.bell({ number: state.rides }),
    setPiece: (_, { stage }) => setPieceTitle(stage),
  }),
  stage: (index) => numbered(index, stageTitle(index)),
  question: (state) =>
    asksToFinish(state.offers) ? words.asks.finish() : words.asks.offer({ title: stageTitle(state.stage + 1) }),
};

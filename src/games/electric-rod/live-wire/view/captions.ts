import type { Progress } from '../../../../sim/encore';
import { hasMoreOffers } from '../../../../sim/switches';
import { moments, encoreCaptions } from '../../../captions';
import type { Captions } from '../../../contract';
import { rideOf } from '../rides';
import { type WireState, type WireCue } from '../state';
import { words } from '../words';

export const stageTitle = (run: Progress, stage?: number): string => words.stages[rideOf(run, stage).id].title();

export function setPieceTitle(state: Progress): string | undefined {
  const { setPiece } = rideOf(state);
  return setPiece && words.setPieces[setPiece.id].title();
}

export const captions: Captions<WireState> = {
  moment: moments<WireState, WireCue>({
    ride: (_, state) => stageTitle(state),
    zap: words.moments.zap,
    bell: (_, state) => words.moments.bell({ number: state.rides }),
    setPiece: (_, state) => setPieceTitle(state),
  }),
  ...encoreCaptions(words.asks, stageTitle),
  aside: ({ tuning }, id) => (id === 'icicle' && hasMoreOffers(tuning) ? { note: words.asks.icy() } : {}),
};

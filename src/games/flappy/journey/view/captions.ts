import type { Progress } from '../../../../sim/encore';
import { moments, encoreCaptions } from '../../../captions';
import type { Captions } from '../../../contract';
import { landOf } from '../lands';
import { type JourneyState, type JourneyCue } from '../state';
import { words } from '../words';

export const stageTitle = (run: Progress, stage?: number): string => words.stages[landOf(run, stage).id].title();

export function setPieceTitle(state: Progress): string | undefined {
  const { setPiece } = landOf(state);
  return setPiece && words.setPieces[setPiece.id].title();
}

export const captions: Captions<JourneyState> = {
  moment: moments<JourneyState, JourneyCue>({
    reborn: words.moments.reborn,
    giantDown: words.moments.giantDown,
    crash: words.moments.crash,
    hit: (_, state) => words.moments.hit({ chicks: state.chicks }),
    land: (_, state) => stageTitle(state),
    setPiece: (_, state) => setPieceTitle(state),
  }),
  ...encoreCaptions(words.asks, stageTitle),
};

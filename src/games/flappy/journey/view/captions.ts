import { moments, asksToFinish, numbered } from '../../../captions';
import type { Captions } from '../../../contract';
import { landOf } from '../lands';
import { type JourneyState, type JourneyCue } from '../state';
import { words } from '../words';

export const stageTitle = (stage: number): string => words.stages[landOf(stage).id].title();

export function setPieceTitle(stage: number): string | undefined {
  const { setPiece } = landOf(stage);
  return setPiece && words.setPieces[setPiece.id].title();
}

export const captions: Captions<JourneyState> = {
  moment: moments<JourneyState, JourneyCue>({
    reborn: words.moments.reborn,
    crash: words.moments.crash,
    hit: ({ by }, state) => words.moments.hit({ by, chicks: state.chicks }),
    land: (_, { stage }) => stageTitle(stage),
    setPiece: (_, { stage }) => setPieceTitle(stage),
  }),
  stage: (index) => numbered(index, stageTitle(index)),
  question: (state) =>
    asksToFinish(state.offers) ? words.asks.finish() : words.asks.offer({ title: stageTitle(state.stage + 1) }),
};

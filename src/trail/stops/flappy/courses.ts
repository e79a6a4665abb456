import { layOut, RUN_UP_PX, startDealer } from '../../../games/flappy/journey/dealing';
import { PERCH_Y, type JourneyState, type Pickup } from '../../../games/flappy/journey/state';
import { fitFeathers } from '../../../games/flappy/journey/rules';
import { isRing } from '../../../games/flappy/journey/things';
import { FIELD, GAP_CENTRES, PIPE_WIDTH, type FlappyState, type Pipe } from '../../../games/flappy/state';
import { sin } from '../../../sim/maths';
import type { Difficulty } from '../../../sim/tuning';

export const pipeAt = (number: number, x: number, centreY: number): Pipe => ({
  ...{ number, x, centreY },
  ...{ slidePx: 0, slideOffsetTicks: 0, shaved: false },
});

export const prizeAt = (kind: Pickup['kind'], x: number, y: number): Pickup => ({
  ...{ kind, x, y },
  ...{ slideRadians: null, taken: false, done: false },
});

/** In semitones. */
const TUNE = [0, 4, 7, 4, 5, 9, 7, 4, 2, 5, 4, 0, 2, 4, 2, 0, 7, 9, 12, 9, 7, 4, 5, 7, 4, 2, 0, 2, 4, 7, 2, 0];

export const noteOf = (pipe: number): number => TUNE[(pipe - 1) % TUNE.length] ?? 0;

/** The higher a gap, the higher its note. */
export function organ(state: FlappyState): void {
  state.pipes = Array.from({ length: 48 }, (_, i) => pipeAt(i + 1, 400 + i * 170, 228 - 9 * noteOf(i + 1)));
  state.pipesDealt = state.pipes.length;
}

/** Pipes side by side, whose gaps wind ever more steeply. */
export function tunnel(state: FlappyState): void {
  const [middleY, swingPx] = [(GAP_CENTRES.min + GAP_CENTRES.max) / 2, (GAP_CENTRES.max - GAP_CENTRES.min) / 2];
  state.pipes = Array.from({ length: 100 }, (_, i) =>
    pipeAt(i + 1, FIELD.width - 100 + i * (PIPE_WIDTH + 6), Math.round(middleY + swingPx * sin(i * (0.1 + i / 700)))),
  );
  state.pipesDealt = state.pipes.length;
}

/** Open sky, and chicks ever further above and below one another. */
export function strays(state: JourneyState, difficulty: Difficulty): void {
  const spacingPx = (difficulty === 'gentle' || difficulty === 'easy' ? 52 : 32) * state.traits.speedPxPerTick;
  state.things = Array.from({ length: 32 }, (_, i) =>
    prizeAt('chick', RUN_UP_PX + i * spacingPx, Math.round(PERCH_Y + (50 + 6.5 * i) * sin(i * (1.1 + i / 150)))),
  );
  Object.assign(state, { chicks: 2, roostX: RUN_UP_PX + 34 * spacingPx });
}

/** A land of these beats, in the letters of `lands.ts`. In a duel, its giant is there from the start. */
export const course =
  (beats: string, duel?: { rings: number }) =>
  (state: JourneyState): void => {
    const dealer = startDealer(state);
    layOut(dealer, beats);
    const full = Math.min(duel?.rings ?? 0, dealer.things.filter(isRing).length);
    Object.assign(state, {
      things: dealer.things,
      roostX: dealer.x,
      setPieceX: duel ? RUN_UP_PX / 2 : null,
      giant: duel ? { left: full, full, y: state.y, struckAt: -99 } : null,
    });
    fitFeathers(state);
  };

import { Button, IDLE, press, type Input } from '../../sim/input';
import { dropAfterFlap } from './reach';
import { BIRD, gapCentre, GROUND_Y, PIPE_WIDTH, type FlappyState, type Pipe } from './state';

const FLAP = press(Button.action);
const MARGIN_PX = 3;
/** Between pipes it lets a flap carry it this far above the next gap's roof. */
const HEADROOM_PX = 40;
/** With no pipe in sight, and at any time, it flaps only below these. */
const CRUISE_Y = 150;
const HIGHEST_PEAK_Y = 24;

/** How far above or below the gap's centre the bird's middle may be, some ticks from now; null if clear of the pipe. */
function leewayPx({ tuning }: FlappyState, pipe: Pipe, ticks: number): number | null {
  const besidePx = Math.max(0, Math.abs(pipe.x + PIPE_WIDTH / 2 - tuning.speed * ticks - BIRD.x) - PIPE_WIDTH / 2);
  const radius = BIRD.radius + MARGIN_PX;
  return besidePx > radius ? null : tuning.gap / 2 - Math.sqrt(radius * radius - besidePx * besidePx);
}

function flapHitsRoof(state: FlappyState, pipe: Pipe): boolean {
  const { tuning } = state;
  const first = Math.max(1, Math.floor((pipe.x - BIRD.x - BIRD.radius) / tuning.speed));
  const last = (pipe.x + PIPE_WIDTH + BIRD.radius - BIRD.x) / tuning.speed + 1;
  for (let ticks = first; ticks <= last; ticks++) {
    const leeway = leewayPx(state, pipe, ticks);
    if (leeway !== null && state.y + dropAfterFlap(tuning, ticks) < gapCentre(pipe, state.tick + ticks) - leeway)
      return true;
  }
  return false;
}

function aboutToHitFloor(state: FlappyState, pipe: Pipe): boolean {
  const leeway = leewayPx(state, pipe, 1);
  const floorY = leeway === null ? GROUND_Y - BIRD.radius : gapCentre(pipe, state.tick + 1) + leeway;
  return state.y + state.fallPxPerTick >= floorY;
}

/** It flaps as early as the roofs ahead allow: height in hand is what survives a lapse, since falling needs no press. */
export function bot(state: FlappyState): Input {
  if (state.tick === 0) return FLAP;
  const [next, later] = state.pipes.filter(({ number }) => number > state.score);
  if (!next) return state.y > CRUISE_Y ? FLAP : IDLE;
  if (aboutToHitFloor(state, next)) return FLAP;
  const highestY = Math.min(next.centreY, later?.centreY ?? next.centreY) - state.tuning.gap / 2 - HEADROOM_PX;
  if (state.y - state.tuning.jumpHeight < Math.max(HIGHEST_PEAK_Y, highestY)) return IDLE;
  return flapHitsRoof(state, next) || (later && flapHitsRoof(state, later)) ? IDLE : FLAP;
}

import { Button, IDLE, press } from '../../sim/input';
import { FLAWLESS, isDue, type Person, type Wish } from '../../sim/person';
import { flapSpeed } from './reach';
import { BIRD, gapCentre, GROUND_Y, PIPE_WIDTH, type FlappyState, type Pipe, GAP_CENTRES } from './state';

const FLAP = press(Button.action);
const MARGIN_PX = 1.5;
/** With no pipe in sight it keeps to the middle of where a gap can be. */
const CRUISE_Y = (GAP_CENTRES.min + GAP_CENTRES.max) / 2;
const HEADROOM_PX = 30;
const LOOK_TICKS = 150;
/** The share of presses that a lapse holds up. */
const LAPSE_SHARE = 0.2;

/** The heights between which the bird's middle must be, this many ticks from now. */
interface Gate {
  ticks: number;
  roofY: number;
  floorY: number;
}

/** A flap, this many ticks from now. */
interface Flap {
  ticks: number;
  y: number;
}

function gatesOf({ tuning, tick }: FlappyState, pipe: Pipe): Gate[] {
  const radius = BIRD.radius + MARGIN_PX;
  const gates: Gate[] = [];
  const first = Math.max(1, Math.ceil((pipe.x - BIRD.x - radius) / tuning.speed));
  for (let ticks = first; ticks < LOOK_TICKS; ticks += 2) {
    const besidePx = Math.abs(pipe.x + PIPE_WIDTH / 2 - tuning.speed * ticks - BIRD.x) - PIPE_WIDTH / 2;
    if (besidePx > radius) break;
    const leewayPx = tuning.gap / 2 - Math.sqrt(radius * radius - Math.max(0, besidePx) * besidePx);
    const centreY = gapCentre(pipe, tick + ticks);
    gates.push({ ticks, roofY: centreY - leewayPx, floorY: centreY + leewayPx });
  }
  return gates;
}

/** Ticks until the next flap: the one that is likeliest to be safe, and to leave room for the one after it. */
function planFlap(state: FlappyState, pipes: readonly Pipe[], { tapTicks, timingTicks, lapseTicks }: Person): number {
  const { tuning } = state;
  const [launch, gravity] = [flapSpeed(tuning), tuning.gravity];
  const gates = pipes.flatMap((pipe) => gatesOf(state, pipe));
  const drop = (ticks: number): number => ticks * ((gravity * (ticks - 1)) / 2 - launch);
  const after = (flap: Flap, ticks: number): Flap => ({ ticks, y: flap.y + drop(ticks - flap.ticks) });
  // A flap adds most when the last one has nearly run its course.
  const climbTicks = Math.ceil(Math.max(tapTicks, (0.5 * launch) / gravity));
  const clears = ({ ticks, y }: Flap, { roofY, floorY }: Gate, at: number): boolean =>
    y + drop(at - ticks) > roofY &&
    y + drop(climbTicks) * Math.floor((at - ticks) / climbTicks) + drop((at - ticks) % climbTicks) < floorY;
  // Any higher, and it would have to dive for the next gap.
  const highestY = Math.max(
    BIRD.radius,
    Math.min(...pipes.map(({ centreY }) => centreY), pipes[0]?.centreY ?? CRUISE_Y) - tuning.gap / 2 - HEADROOM_PX,
  );
  const isSafe = (flap: Flap): boolean =>
    flap.y - tuning.jumpHeight > highestY &&
    gates.every((gate) => gate.ticks <= flap.ticks || clears(flap, gate, gate.ticks));

  /** The flaps that may follow one: each is in time, and leaves a way under every roof and over every floor. */
  function windowAfter(flap: Flap, stride: number, mostTicks: number): Flap[] {
    const safe: Flap[] = [];
    for (
      let ticks = flap.ticks + Math.max(1, Math.floor(tapTicks));
      safe.length * stride < mostTicks;
      ticks += stride
    ) {
      const next = after(flap, ticks);
      const fell = gates.some(
        (gate) => gate.ticks > flap.ticks && gate.ticks <= ticks && after(flap, gate.ticks).y > gate.floorY,
      );
      if (fell || next.y > GROUND_Y - BIRD.radius - MARGIN_PX) return safe;
      if (isSafe(next)) safe.push(next);
    }
    return safe;
  }

  const sinceTicks = Math.round((state.fallPxPerTick + launch) / gravity);
  const window = windowAfter({ ticks: -sinceTicks, y: state.y - drop(sinceTicks) }, 1, LOOK_TICKS);
  const spreadTicks = timingTicks + 0.5;
  const ampleTicks = 6 * spreadTicks + 2 * lapseTicks;
  const stride = Math.ceil(ampleTicks / 12);
  const bobY = (pipes[0] ? gapCentre(pipes[0], state.tick) : CRUISE_Y) + tuning.jumpHeight / 2;
  const worths = window.map((flap) => {
    const room = Math.min(1, (stride * windowAfter(flap, stride, ampleTicks).length) / ampleTicks);
    return (0.2 + Math.sqrt(room)) / (1 + Math.abs(flap.y - bobY) / 1500);
  });
  const [nearTicks, farTicks] = [3 * spreadTicks, 2 * lapseTicks + 3 * spreadTicks];
  const likelihood = (lateTicks: number): number =>
    (Math.max(0, 1 - Math.abs(lateTicks) / nearTicks) * (1 - LAPSE_SHARE)) / nearTicks +
    (lateTicks > 0 ? (Math.max(0, 1 - lateTicks / farTicks) * 2 * LAPSE_SHARE) / farTicks : 0);
  let best = { ticks: Math.max(0, Math.ceil(-state.fallPxPerTick / gravity)), worth: -Infinity };
  for (const { ticks } of window) {
    const worth = window.reduce((sum, flap, i) => sum + likelihood(flap.ticks - ticks) * (worths[i] ?? 0), 0);
    if (ticks >= 0 && worth > best.worth) best = { ticks, worth };
  }
  return best.ticks;
}

export function bot(state: FlappyState, person = FLAWLESS): Wish {
  if (state.tick === 0) return FLAP;
  const pipes = state.pipes.filter((pipe) => pipe.number > state.score && person.sees(pipe));
  const flapTick = person.decide(
    `${state.flaps} ${state.score} ${pipes.length}`,
    () => state.tick + planFlap(state, pipes, person),
  );
  return isDue(person, flapTick - state.tick) ? FLAP : IDLE;
}

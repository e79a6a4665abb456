import { feather, paired } from './feathers';
import { changeFlow, earn, FLOW_A_STEP, POINTS } from './scoring';
import { atBird, isSwarming, type Crash, type JourneyEmit, type JourneyState } from './state';
import { addPrize } from './things';

/** Long enough to find the line again, and to pass the next pillar. */
const SAFE_TICKS = 110;
export const SWARM_TICKS = 240;

export const isSafe = ({ tick, safeUntil }: JourneyState): boolean => tick < safeUntil;

function fall(state: JourneyState, crash: Crash, emit: JourneyEmit): void {
  if (state.rebirths < feather(state, 'phoenix')) {
    state.rebirths++;
    state.chicks = 2;
    changeFlow(state, state.traits.topMultiplier * FLOW_A_STEP, emit);
    if (paired(state, 'fieryFlock')) state.swarmUntil = state.tick + 2 * SWARM_TICKS;
    return emit({ type: 'reborn', ...atBird(state) });
  }
  state.outcome = 'lost';
  state.crash = crash;
  state.phaseTicks = 0;
  state.fallPxPerTick = -4;
  emit({ type: 'crash', x: crash.x, y: crash.y, by: crash.into });
}

/** The bird has touched something. It smashes it, or loses a chick, or with none left, falls. */
export function strike(state: JourneyState, crash: Crash, emit: JourneyEmit): void {
  const { into, x, y } = crash;
  const pecks = into === 'pillar' && state.pecks > 0 && !isSwarming(state) && !isSafe(state);
  if (pecks || (isSwarming(state) && into !== 'ground')) {
    if (pecks) state.pecks--;
    for (let i = 0; i < 12 && paired(state, 'splinters'); i++)
      addPrize(state, 'seed', state.x + 90 + i * 12, state.y + (i % 3) * 26 - 20);
    return emit({ type: 'smash', x, y, value: earn(state, POINTS.smash) });
  }
  if (isSafe(state) || isSwarming(state)) return emit({ type: 'bounce', x, y });
  state.hits++;
  state.streak = 0;
  state.safeUntil = state.tick + SAFE_TICKS;
  if (state.chicks === 0) return fall(state, crash, emit);
  const lost = Math.min(state.chicks, feather(state, 'goose') ? 2 : 1);
  state.chicks -= lost;
  changeFlow(state, feather(state, 'duck') ? -FLOW_A_STEP : -state.flow, emit);
  emit({ type: 'hit', x, y, value: lost, by: into });
}

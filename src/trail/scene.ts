import type { Logic } from '../games/logic';
import type { Json } from '../sim/hash';
import { IDLE } from '../sim/input';
import { ignoreCues, type Emit, type State } from '../sim/rules';
import { starsFor } from '../sim/stars';
import { currentPreset, DIFFICULTIES, type Difficulty, type Tuning, type TuningSheet } from '../sim/tuning';

/** Stops are played on the presets as they stood on this day, so that no later revision changes one. */
const TRAIL_DAY = '2027-02-01';

/** Where a stop begins. */
export interface Scene<S extends State> {
  /** The mode of the game whose rules play it. */
  mode: string;
  seed?: string;
  level?: Json;
  /** Knobs to turn, even past where the workshop stops them. */
  twist?: Tuning;
  /** In an encore: the id of a stage, and the rank of each offer already held. */
  stage?: string;
  held?: Readonly<Record<string, number>>;
  /** Sets out what no knob can. */
  arrange?(state: S, difficulty: Difficulty): void;
  /** The game has run for this long with nobody playing. */
  leadTicks?: number;
}

/** A stop's state holds its game's, and has a score and an outcome of its own. */
export interface Staged<S extends State = State> extends State {
  game: S;
  /** Ticks since the outcome. */
  endingTicks: number;
}

export function startScene<S extends State>(logic: Logic<S>, scene: Scene<S>, difficulty: Difficulty): S {
  const { mode, seed = 'trail', level, twist, stage, held = {}, leadTicks = 0 } = scene;
  const tuning = { ...currentPreset(logic.tuning, difficulty, TRAIL_DAY), ...twist };
  const state = logic.start({ mode, seed, tuning, ...(level !== undefined && { level }) });
  if (stage) logic.enter?.(state, stage, held);
  scene.arrange?.(state, difficulty);
  for (let i = 0; i < leadTicks; i++) logic.step(state, IDLE, ignoreCues);
  return state;
}

/** The stars that a stop has won come up one at a time, this far apart. */
export const STAR_TICKS = 16;

/** The game stands still, unless it has an ending of its own to play. */
export function stepEnding<S extends State>(logic: Logic<S>, state: Staged<S>, emit: Emit): void {
  const star = ++state.endingTicks / STAR_TICKS;
  if (Number.isInteger(star) && star <= starsFor(state.score)) emit({ type: 'starShown', x: 0, y: 0, value: star });
  if (state.game.outcome) logic.step(state.game, IDLE, emit);
}

/** A stop's own tuning only names a preset. So it has four boards, and no custom difficulty can win its stars. */
export const SHEET: TuningSheet<'preset'> = {
  knobs: { preset: { min: 0, max: DIFFICULTIES.length - 1, step: 1 } },
  presets: { gentle: { preset: 0 }, easy: { preset: 1 }, normal: { preset: 2 }, hard: { preset: 3 } },
  dials: {},
};

export const presetIn = ({ preset }: Tuning): Difficulty => DIFFICULTIES[preset ?? -1] ?? 'normal';

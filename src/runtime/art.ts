import type { Point, Rect, Size } from '../sim/maths';
import type { State } from '../sim/rules';
import type { Soundtrack } from './audio/sound';
import type { Device } from './input/controls';
import type { Reactions } from './reactions';
import type { Ctx } from './sprites';

/** A player's own appearance in one game, such as a flag. Values come from outside: treat unknown ones as the default. */
export type Look = Readonly<Record<string, string>>;

/** What drawing knows besides the state. None of it reaches the rules. */
export interface View {
  /** How far this frame lies between the tick before last (0) and the last (1). */
  blend: number;
  /** Ticks since the scene appeared, with a fraction. It also runs before the start, for idle motion. */
  clock: number;
  look: Look;
  /** The mouse's place this very frame; in a replay or a bot's game, the recorded pointer. */
  pointer: Point | null;
  device: Device;
  /** The player wants reduced motion: leave out sway, parallax and the like. */
  calm: boolean;
  /** The flash that the limiter allows just now, from 1 down to 0. Anything that blinks bright draws from this. */
  flash: number;
  /** The screen is an upright touch screen, where the world runs on past the field: leave out any rim. */
  upright?: boolean;
  /** The run is a stop on the Trail: leave out its own score, a stage's banner and any other sentence. */
  wordless?: boolean;
}

/**
 * How loud, 0 to 1, and how high each of the soundtrack's loops should be, and how loud each of its music's stems.
 * A `pitch` under the name `music` plays the whole tune higher and faster.
 */
export type LoopLevels = Readonly<Record<string, { gain: number; pitch?: number }>>;

/**
 * Another view of a wide field, for a touch screen held upright. It changes the view alone: input is turned back into
 * the field's places and directions before it is recorded, and cues are moved to where their places show.
 */
export interface Upright<S extends State = State> {
  /** What the game draws on while `view.upright`, in place of the field. */
  size: Size;
  toView(place: Point, state: S): Point;
  /** Undoes `toView`. */
  toField(shown: Point, state: S): Point;
  /** As the game's own, for this view. */
  promptAt?(state: S): number;
  reactions?: Reactions<string, S>;
}

/** What a game sounds, and how that follows its play. */
export interface Sounds<S extends State = State> {
  soundtrack: Soundtrack;
  loopLevels?(state: S): LoopLevels;
  /** For a game that is played to its tune, which then follows the ticks: the beat that a frame shows, if any. */
  beatAt?(state: S, blend: number): { beat: number; beatsPerTick: number } | null;
}

/** How a game looks and sounds. */
export interface Art<S extends State = State> {
  field: Size;
  /** Covers the whole field. Only reads the state. */
  draw(ctx: Ctx, state: S, view: View): void;
  /** Draws a rival's player over the field; the context is already translucent. Leave out where it would confuse. */
  drawGhost?(ctx: Ctx, ghost: S, state: S, view: View): void;
  /** Adds to the context's path the edge of each thing that can harm the player, for those who ask for outlines. */
  traceHazards(ctx: Ctx, state: S, view: View): void;
  reactions: Reactions<string, S>;
  /**
   * Lists a stage's art, as states whose frames show the large sprites that are still to come. They are never played
   * or seen. It is asked as a stage begins, and around each choice, so that the art is painted before it is needed.
   */
  scenes?(state: S): readonly S[];
  upright?: Upright<S>;
  /** Where the field is shown mirrored, say, on any screen. An `upright` view takes its place. */
  lens?: Upright<S>;
  /**
   * On an upright touch screen, draws the world around the field, or around the upright view, in the same pixels.
   * `screen` is what there is to cover. Without it, the field's outermost pixels are drawn out to the screen's edges.
   */
  drawBeyond?(ctx: Ctx, state: S, view: View, screen: Rect): void;
  sound: Sounds<S>;
  /** How long the ending plays before the result appears. */
  endingTicks: number;
}

/** A drawing that needs no state. It moves by `view.clock`. */
export interface Picture extends Size {
  draw(ctx: Ctx, view: View): void;
}

/** The view of a picture that no game is played in. */
export const pictureView = (clock: number, look: Look, calm: boolean): View => ({
  blend: clock % 1,
  clock,
  look,
  pointer: null,
  device: 'mouse',
  calm,
  flash: 0,
});

/** A picture that does not move is shown this far in, by when any entrance has played out. */
export const STILL_TICKS = 600;

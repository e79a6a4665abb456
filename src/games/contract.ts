import type { Json } from '../sim/hash';
import type { Point, Size } from '../sim/maths';
import type { Result, State } from '../sim/rules';
import type { Tuning } from '../sim/tuning';
import type { Art, Look, Picture, View } from '../stage/art';
import type { Controls } from '../stage/input/controls';
import type { Ctx } from '../stage/sprites';
import type { Logic } from './logic';

export interface Mode {
  /** Permanent: it is in links and in stored runs. */
  id: string;
  title: string;
  blurb: string;
  /** By highest score, or by shortest winning time. */
  rankBy: 'score' | 'time';
  /** What its score is called, where it is not points. */
  scoreLabel?: string;
  /** What it is one of, such as "Levels". Modes of one group follow on from one another. */
  group?: string;
  /** Only for an encore, which is a whole game of its own in the folder of this id. */
  load?: () => Promise<{ game: Game }>;
}

/** The little that loads with the hall. Colours and lettering are beside it, in `theme.css`. */
export interface GameInfo {
  /** Permanent, and the name of the game's folder. */
  id: string;
  title: string;
  tagline: string;
  /** The original, and its author where known, as one sentence. */
  credit: string;
  /** The default first. */
  modes: readonly [Mode, ...Mode[]];
  /** The mode of its daily challenge, where the default does not vary with the seed. */
  dailyMode?: string;
  /** The mode that a cup deals, where a minute of the default does not tell players apart. */
  cupMode?: string;
  load: () => Promise<{ game: Game }>;
}

/** What shows beside the score and the time while playing. Each change costs a render, so none may come every tick. */
export interface Hud {
  lives?: { left: number; max: number; /** How many of those left are as good as lost. */ doomed?: number };
  notes?: readonly { label: string; value: string }[];
}

/** How to play: pictures first. */
export interface Guide {
  goal: string;
  legend: readonly { picture: Picture; title: string; text: string }[];
  tips: readonly string[];
}

/** A finished run, for its result screen. Where the replay is missing, `state` is the run's first and not its last. */
export interface Ending<S extends State = State> extends Result {
  mode: string;
  state: S;
}

export interface ResultScene<S extends State = State> extends Size {
  /** A headline, and one sentence on what ended the run. */
  words(ending: Ending<S>, look: Look): { title: string; cause: string };
  /** Covers the whole picture. */
  draw(ctx: Ctx, ending: Ending<S>, view: View): void;
}

/** One part of a player's look: a choice (the first is the default) or, without choices, a short text. */
export interface LookPart {
  id: string;
  label: string;
  choices?: readonly { id: string; label: string; /** Shows the choice as a colour. */ swatch?: string }[];
  placeholder?: string;
}

/**
 * A game's part of its level editor. The app adds the cursor for keys and pads, undo, the draft, test play, saving and
 * sharing. A draft may be unfinished, such as a sky with no cloud: `levelProblem` says whether it can be played.
 */
export interface LevelEditor<L extends Json = Json> {
  /** The mode whose rules play a player's level, given as `setup.level`. */
  mode: string;
  /** Levels to start from, the blank one first. */
  starters: readonly { title: string; level: L }[];
  /** The limits on a level's size, as a sentence. */
  limits: string;
  tools: readonly { id: string; label: string; hint: string }[];
  /** How far an arrow key moves the cursor. */
  stepPx: number;
  /**
   * The level after a stroke of a tool, or why the stroke is refused. A click is a stroke of one point. It is also
   * called as the stroke grows, each time on the level from before the stroke, and changes nothing that it is given.
   */
  apply(level: L, tool: string, stroke: readonly [Point, ...Point[]]): { level: L } | { refusal: string };
  /** Covers the whole field. `view.pointer` is the cursor, where a preview of the tool belongs. */
  draw(ctx: Ctx, level: L, tool: string, view: View): void;
}

export const BACKDROP: Size = { width: 1600, height: 1000 };

export interface Game<S extends State = State> extends Logic<S>, Art<S> {
  controls(mode: string): Controls;
  hud(state: S): Hud;
  guide: Guide;
  /** A small square picture for each of `offers`, shown from 24 to 72 px wide. */
  offerIcon?(id: string): Picture;
  result: ResultScene<S>;
  /** Paints the world around the field, once, at the size of `BACKDROP`. It is cropped to fill the window. */
  backdrop(ctx: Ctx): void;
  /** The bot's game in the hall and on the menu. It is first seen `skipTicks` in, so choose a telling moment. */
  demo: { mode: string; seed: string; skipTicks: number };
  /** How far down the field, 0 to 1, the ready prompt sits, where the default, near the middle, would hide something. */
  promptAt?(state: S): number;
  /** Shows behind the menu in place of a bot's game. */
  menuScene?: Picture;
  /** The menu leads to a list of its modes, as levels to choose from. */
  levelSelect?: boolean;
  /** The game's own words for starting and for trying again. */
  calls?: { start: string; again: string };
  /** Switches on the options screen, each off until the player turns it on. They never reach the rules. */
  options?: readonly { id: string; label: string }[];
  /** A diagram of what a tuning comes to, for the workshop, with the same in words. It is given only playable tunings. */
  explainTuning?(tuning: Tuning): { picture: Picture; caption: string };
  /** Loads the game's level editor, which is kept off the way to its first frame. */
  loadEditor?: () => Promise<{ editor: LevelEditor }>;
  /** An editor for the player's look, which the app builds from these parts. */
  wardrobe?: { title: string; parts: readonly LookPart[]; preview: Picture };
}

/** A game that has loaded. */
export interface GameProps {
  info: GameInfo;
  game: Game;
}

/** A mode, with the game that plays it. */
export interface ModeProps extends GameProps {
  mode: Mode;
}

import type { Json } from '../sim/hash';
import type { Input } from '../sim/input';
import type { Point, Rect, Size } from '../sim/maths';
import type { Problem } from '../sim/problem';
import type { Cue, Result, State } from '../sim/rules';
import type { Difficulty, Tuning } from '../sim/tuning';
import type { Art, Look, Picture, View } from '../runtime/art';
import type { ButtonName, Controls } from '../runtime/input/controls';
import type { Ctx, Sprite } from '../runtime/sprites';
import type { Wording } from '../words/language';
import type { Logic } from './logic';

export type Mode = {
  /** Permanent: it is in links and in stored runs. */
  id: string;
  title: Wording;
  blurb: Wording;
  /** By highest score, or by shortest winning time. */
  rankBy: 'score' | 'time';
  /** What its score is called, where it is not points. */
  scoreLabel?: Wording;
} & (
  | { kind: 'plain' }
  /** One of a series that follow on from one another, under a name such as "Levels". */
  | { kind: 'level'; group: Wording }
  /** A whole game of its own, in the folder of its id. */
  | { kind: 'encore'; load: () => Promise<{ game: Game }> }
  /** A stop on the Trail, which no game lists. */
  | { kind: 'stop'; load: () => Promise<{ game: Game }> }
);

/** The little that loads with the hall. Colours and lettering are beside it, in `theme.css`. */
export interface GameInfo {
  /** Permanent, and the name of the game's folder. */
  id: string;
  title: string;
  tagline: Wording;
  /** The original, and its author where known, as one sentence. */
  credit: Wording;
  /** The default first. */
  modes: readonly [Mode, ...Mode[]];
  /** The mode of its daily challenge, where the default does not vary with the seed. */
  dailyMode?: string;
  /** The mode that a cup deals, where a minute of the default does not tell players apart. */
  cupMode?: string;
  load: () => Promise<{ game: Game }>;
}

/** How a stop's goal stands. */
export interface Gauge {
  /** Its stars are won as the bar fills, or are all there at first and go out. */
  kind: 'filling' | 'draining' | 'lesson';
  figures: readonly { icon: Sprite; label: string; value: string }[];
  /** Of the bar, from 0 to 1. */
  share: number;
  stars: number;
  /** A lesson's move in words, and for keys and pads: a button, or a direction in the field. */
  hint?: { text: string; way: ButtonName | Point | null; isHold: boolean };
}

/** What shows beside the score and the time while playing. Each change costs a render, so none may come every tick. */
export interface Hud {
  lives?: { left: number; max: number; /** How many of those left are as good as lost. */ doomed?: number };
  notes?: readonly { label: string; value: string }[];
  /** Takes the place of all the other figures. */
  gauge?: Gauge;
}

type ById<T = Wording> = Readonly<Record<string, T>>;

/** What the app needs of a game's catalogue, `words.ts`: its guide, and words for each id in its rules. */
export interface GameWords {
  goal: Wording;
  /** `hint` is what a finger does, in five words or so, for the ready prompt. Without it the controls' own sentence shows. */
  controls?: ById;
  legend: ById<{ title: Wording; text: Wording }>;
  tips: ById;
  presets: Readonly<Record<Difficulty, Wording>>;
  knobs: ById;
  /** For each value of a knob that is a switch. */
  switches?: ById<ById>;
  dials: ById;
  /** By the knob that each starts from. `over` is what its levels are, such as "wave". */
  ramps?: ById<{ title: Wording; over: Wording }>;
  problems?: ById<(values: never) => string>;
  stats: ById;
  badges: ById<{ title: Wording; task: Wording }>;
  /** The game's own words for starting and for trying again. */
  calls?: { start: Wording; again: Wording };
  twists?: ById<{ title: Wording; blurb: Wording }>;
  /** Under each rank, from 1, is what the offer does there. */
  offers?: ById<{ title: Wording; price?: Wording; [rank: number]: Wording }>;
}

/** How to play is pictures first: one for each entry of the catalogue's `legend`. */
export type Legend<W extends GameWords = GameWords> = Readonly<Record<keyof W['legend'], Picture>>;

/** Words for what is going on in a run. */
export interface Captions<S extends State = State> {
  /** For a cue that is a key moment: it is read out to screen readers and shown on a replay's seek bar. */
  moment(cue: Cue, state: S): string | undefined;
  /** `state` is any state of the same run. */
  stage(index: number, state: S): string;
  /** The heading of the choice that the run is waiting on. */
  question?(state: S): string;
  /** What only this moment knows of one of its choices: a price, such as a cost in gold, or a remark. */
  aside?(state: S, offer: string): { price?: string; note?: string };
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
  label: Wording;
  choices?: readonly { id: string; label: Wording; /** Shows the choice as a colour. */ swatch?: string }[];
  placeholder?: Wording;
}

/**
 * A game's part of its level editor. The app adds the cursor for keys and pads, undo, the draft, test play, saving and
 * sharing. A draft may be unfinished, such as a sky with no cloud: `levelProblem` says whether it can be played.
 */
export interface LevelEditor<L extends Json = Json> {
  /** The mode whose rules play a player's level, given as `setup.level`. */
  mode: string;
  /** Levels to start from, the blank one first. */
  starters: readonly { title: Wording; level: L }[];
  /** The limits on a level's size, as a sentence. */
  limits: Wording;
  tools: readonly { id: string; label: Wording; hint: Wording }[];
  /** How far an arrow key moves the cursor. */
  stepPx: number;
  /**
   * The level after a stroke of a tool, or why the stroke is refused. A click is a stroke of one point. It is also
   * called as the stroke grows, each time on the level from before the stroke, and changes nothing that it is given.
   */
  apply(level: L, tool: string, stroke: readonly [Point, ...Point[]]): { level: L } | { refusal: Problem };
  /** Covers the whole field. `view.pointer` is the cursor, where a preview of the tool belongs. */
  draw(ctx: Ctx, level: L, tool: string, view: View): void;
}

/** A staged moment that shows what an offer does. The game's own rules play it, round and round. */
export interface Preview<S extends State = State> {
  state: S;
  /** The part of the field that shows: a square. */
  crop: Rect;
  ticks: number;
  /** The tick that shows where nothing may move. */
  stillTick: number;
  input?(tick: number): Input;
  /** For what cannot be seen happening, such as "×3". */
  figure?: string;
}

/** How a game's offers look. */
export interface Cards<S extends State = State> {
  /** A square, shown from 24 to 72 px wide. */
  icon(id: string): Sprite;
  /** The moving picture on a card. `rank` is the one on offer, from 1. */
  preview(id: string, rank: number): Preview<S>;
  /** Offers that do more together. A card is marked when the other of its pair is held. */
  pairs: readonly (readonly [string, string])[];
}

export const BACKDROP: Size = { width: 1600, height: 1000 };

/** How a game shows in the hall, and what its own menu offers. */
export interface Menu {
  /** The bot's game in the hall and on the menu. It is first seen `skipTicks` in, so choose a telling moment. */
  demo: { mode: string; seed: string; skipTicks: number };
  /** The part of the field, about 3:2, that the hall's cabinet shows. */
  closeUp: Rect;
  /** Shows behind the menu in place of a bot's game. */
  scene?: Picture;
  /** The menu leads to a list of its modes, as levels to choose from. */
  levelSelect?: boolean;
  /** Switches on the options screen, each off until the player turns it on. They never reach the rules. */
  options?: readonly { id: string; label: Wording }[];
  /** The hero in whatever outfit the look wears, on a bare square. Only an original has one. */
  hero?: Picture;
  /** An editor for more of the player's look, which the app builds from these parts. */
  wardrobe?: { title: Wording; parts: readonly LookPart[]; preview: Picture };
}

/** What a game adds to the workshop, which turns any game's knobs. */
export interface Workshop {
  /** A diagram of what a tuning comes to, for the workshop, with the same in words. It is given only playable tunings. */
  explainTuning?(tuning: Tuning): { picture: Picture; caption: string };
  /** Loads the game's level editor, which is kept off the way to its first frame. */
  loadEditor?: () => Promise<{ editor: LevelEditor }>;
}

/** Its rules, its art and its words, with a part of its own for each capability. */
export interface Game<S extends State = State> extends Logic<S>, Art<S> {
  controls(mode: string): Controls;
  hud(state: S): Hud;
  words: GameWords;
  captions: Captions<S>;
  legend: Legend;
  /** Only in a mode with choices. */
  cards?: Cards<S>;
  result: ResultScene<S>;
  /** Paints the world around the field, once, at the size of `BACKDROP`. It is cropped to fill the window. */
  backdrop(ctx: Ctx): void;
  /** How far down the field, 0 to 1, the ready prompt sits, where the default, near the middle, would hide something. At 1 it is a strip along the edge. */
  promptAt?(state: S): number;
  menu: Menu;
  workshop?: Workshop;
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

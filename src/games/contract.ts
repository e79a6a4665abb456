import type { Size } from '../sim/maths';
import type { Result, State } from '../sim/rules';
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
}

/** The little that loads with the hall. Colours and lettering are beside it, in `theme.css`. */
export interface Card {
  /** Permanent, and the name of the game's folder. */
  id: string;
  title: string;
  tagline: string;
  /** The original, and its author where known, as one sentence. */
  credit: string;
  /** The default first. */
  modes: readonly [Mode, ...Mode[]];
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

export const BACKDROP: Size = { width: 1600, height: 1000 };

export interface Game<S extends State = State> extends Logic<S>, Art<S> {
  controls(mode: string): Controls;
  hud(state: S): Hud;
  guide: Guide;
  result: ResultScene<S>;
  /** Paints the world around the field, once, at the size of `BACKDROP`. It is cropped to fill the window. */
  backdrop(ctx: Ctx): void;
  /** The bot's game in the hall and on the menu. It is first seen `skipTicks` in, so choose a telling moment. */
  demo: { mode: string; seed: string; skipTicks: number };
  /** How far down the field, 0 to 1, the ready prompt sits, where the default of 0.6 would hide something. */
  promptAt?(state: S): number;
  /** Shows behind the menu in place of a bot's game. */
  menuScene?: Picture;
  /** The menu leads to a list of its modes, as levels to choose from. */
  levelSelect?: boolean;
  /** The game's own words for starting and for trying again. */
  calls?: { start: string; again: string };
  /** Switches on the options screen, each off until the player turns it on. They never reach the rules. */
  options?: readonly { id: string; label: string }[];
  /** An editor for the player's look, which the app builds from these parts. */
  wardrobe?: { title: string; parts: readonly LookPart[]; preview: Picture };
}

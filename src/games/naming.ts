import type { Problem } from '../sim/problem';
import { type Cue, type State } from '../sim/rules';
import { questionOf } from '../sim/run';
import { knobsFor, type Knob } from '../sim/tuning';
import type { Game } from './contract';
import type { StatColumn } from './logic';
import { words } from './words';

// The rules speak in ids, and these put a game's words to them. The contract suite holds that no id is left without any.

type Worded = Pick<Game, 'words'>;

export interface NamedKnob extends Omit<Knob, 'unit'> {
  label: string;
  /** Follows the value. Empty for a plain count. */
  unit: string;
  /** It is in pixels or ticks, which mean nothing to a player. */
  raw: boolean;
  /** For the values `min`, `min + 1`…, of a knob that is a switch. */
  names?: readonly string[];
}

function nameKnob(game: Worded, id: string, { unit, ...knob }: Knob): NamedKnob {
  const switches: Game['words']['switches'] = { ...words.switches, ...game.words.switches };
  const labels: Game['words']['knobs'] = { ...words.knobs, ...game.words.knobs };
  const names = switches[id];
  return {
    ...knob,
    label: labels[id]?.() ?? id,
    unit: unit ? words.units[unit]() : '',
    raw: /px|tick/i.test(unit ?? ''),
    names: names && Object.values(names).map((name) => name()),
  };
}

export const namedKnobs = (game: Pick<Game, 'words' | 'tuning'>, mode: string): [string, NamedKnob][] =>
  knobsFor(game.tuning, mode).map(([id, knob]) => [id, nameKnob(game, id, knob)]);

export interface NamedColumn extends StatColumn {
  label: string;
}

export const statColumnsOf = (game: Game, mode: string): NamedColumn[] =>
  game.statColumns
    .filter((column) => column.modes?.includes(mode) ?? true)
    .map((column) => ({ ...column, label: game.words.stats[column.id]?.() ?? column.id }));

export const namedBadges = (game: Worded): { id: string; title: string; task: string }[] =>
  Object.entries(game.words.badges).map(([id, { title, task }]) => ({ id, title: title(), task: task() }));

export function nameTwist(game: Worded, id: string): { title: string; blurb: string } {
  const twist = game.words.twists?.[id];
  return { title: twist?.title() ?? id, blurb: twist?.blurb() ?? '' };
}

/** An offer at one of its ranks, from 1. */
export function nameOffer(game: Worded, id: string, rank = 1): { title: string; text: string; price?: string } {
  const offers: Game['words']['offers'] = { ...words.offers, ...game.words.offers };
  const offer = offers[id];
  const title = offer?.title() ?? id;
  return {
    title: rank > 1 ? words.ranked({ title, rank }) : title,
    text: offer?.[rank]?.() ?? '',
    price: offer?.price?.(),
  };
}

export const describeKnobProblem = (id: 'outOfRange' | 'notWhole', { label, min, max, unit }: NamedKnob): string =>
  words.problems[id]({ knob: label, min, max: `${max} ${unit}`.trim() });

export function describeProblem(game: Pick<Game, 'words' | 'tuning'>, { id, values, knob = '' }: Problem): string {
  const atFault = (id === 'outOfRange' || id === 'notWhole') && game.tuning.knobs[knob];
  if (atFault) return describeKnobProblem(id, nameKnob(game, knob, atFault));
  const problems: Game['words']['problems'] = { ...words.problems, ...game.words.problems };
  return problems[id]?.({ knob, ...values } as never) ?? id;
}

export function describeMoment(game: Game, cue: Cue, state: State): string | undefined {
  if (cue.type !== 'picked') return game.captions.moment(cue, state);
  return words.picked({ title: nameOffer(game, cue.by ?? '').title });
}

export interface NamedQuestion {
  title: string;
  choices: { id: string; price?: string; note?: string }[];
}

/** The choice that a run is waiting on. */
export function describeQuestion({ captions }: Game, state: State): NamedQuestion | null {
  const choices = questionOf(state)?.choices.map(({ id }) => ({ id, ...captions.aside?.(state, id) }));
  return choices ? { title: captions.question?.(state) ?? '', choices } : null;
}

import type { Look } from '../../../runtime/art';
import { memoize } from '../../../runtime/sprites';
import type { Wording } from '../../../words/language';
import type { LookPart } from '../../contract';
import { nth } from '../lists';
import { words } from '../words';

const DYES = {
  red: '#b3261a',
  black: '#2a211d',
  white: '#fbf1d3',
  gold: '#e3ac35',
  blue: '#2f5687',
  green: '#3c7048',
  plum: '#6d3a6e',
};
const SKINS = { tan: '#dfa772', fair: '#f6d2ae', olive: '#bd8b57', brown: '#96603a', deep: '#65402a' };
const HAIRS = { black: DYES.black, auburn: '#a8481f', blond: '#e0bb5c', grey: '#d9d5cb' };

const capital = (id: string): string => id.charAt(0).toUpperCase() + id.slice(1);
const CHOICES: Readonly<Record<string, Wording>> = words.choices;
const labelOf = (id: string): Wording => CHOICES[id] ?? (() => id);
const named = (ids: string) => ids.split(' ').map((id) => ({ id, label: labelOf(id) }));
const swatches = (colours: Record<string, string>, first = '') =>
  Object.entries(colours)
    .map(([id, swatch]) => ({ id, label: labelOf(id), swatch }))
    .toSorted((a, b) => Number(b.id === first) - Number(a.id === first));

// Part and choice ids are stored with every run: never rename one.
const PARTS = {
  face: { label: words.look.face, choices: named('beard moustache eyepatch braids curls freckles') },
  skin: { label: words.look.skin, choices: swatches(SKINS) },
  hair: { label: words.look.hair, choices: swatches(HAIRS, 'auburn') },
  hat: { label: words.look.hat, choices: named('tricorne bicorne plume bandana none') },
  coat: { label: words.look.coat, choices: swatches(DYES, 'blue') },
  field: { label: words.look.flagColour, choices: swatches(DYES) },
  pattern: { label: words.look.pattern, choices: named('plain stripes cross saltire quarters chevron') },
  trim: { label: words.look.patternColour, choices: swatches(DYES, 'black') },
  emblem: { label: words.look.emblem, choices: named('skull anchor swords star heart moon') },
  charge: { label: words.look.emblemColour, choices: swatches(DYES, 'white') },
};

export const lookParts: readonly LookPart[] = [
  { id: 'name', label: words.look.captainsName, placeholder: words.look.marlow },
  ...Object.entries(PARTS).map(([id, part]) => ({ id, ...part })),
];

/** Each part's colour, or else its choice's id. */
export type Outfit = Record<keyof typeof PARTS, string>;

/** Unknown choices give the default. */
export const outfitOf = memoize(4, (look: Look): Outfit => {
  const chosen = lookParts.flatMap(({ id, choices }) => {
    const choice = choices && (choices.find((each) => each.id === look[id]) ?? nth(choices, 0));
    return choice ? [[id, choice.swatch ?? choice.id]] : [];
  });
  return Object.fromEntries(chosen) as Outfit;
});

/** A name that was typed with its rank is not given a second. */
export function captainName(look: Look): string {
  const name = look.name?.trim().slice(0, 24) || words.look.marlow();
  return /^(captain|capt|cpt|cap['’]n)\b/i.test(name) ? capital(name) : words.look.captain({ name });
}

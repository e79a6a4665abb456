import type { Wording } from '../../../words/language';
import type { Chart, Island } from '../chart';
import type { Monster } from '../monsters';
import { words } from '../words';

const { names } = words;
const from = (list: Readonly<Record<string, Wording>>, id: string): string => list[id]?.() ?? id;

export const shortName = ({ name }: Monster): string => name.map((id) => from(names.syllables, id)).join('');

export const fullName = (monster: Monster): string =>
  names.monster({ name: shortName(monster), title: from(names.titles, monster.title) });

export const islandName = ({ name: [first, land] }: Island): string =>
  names.island({ first: from(names.firsts, first), land: from(names.lands, land) });

/** What follows “The Sea of”. */
export const seaName = ({ name }: Chart): string => from(names.seas, name);

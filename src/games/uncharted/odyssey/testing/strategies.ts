import { tapAt } from '../../../../sim/input';
import type { Strategies } from '../../../strategies';
import { gunner } from '../bot';
import type { GoodId } from '../goods';
import { LAIR, type Odyssey } from '../state';

const COURSE = 'elder port snapper diver trickster thrower guard storm'.split(' ').map((kind) => `to-${kind}`);
const plan = (...goods: GoodId[]): string[] => [...goods, 'repair', 'cast-off', 'plating', 'carpenter', ...COURSE];

export const strategies: Strategies<Odyssey> = {
  neverBets: (state, person) => gunner(state, false, person),
  allBets: (state, person) => gunner(state, true, person),
  plans: {
    marksman: plan('figurehead', 'fiddler', 'duellist', 'long-nine', 'idol', 'pearl-diver', 'cook', 'lookout'),
    salvager: plan('mortar', 'pearl-diver', 'fiddler', 'spyglass', 'parrot', 'idol', 'broadside', 'chain'),
    firebrand: plan('icebox', 'fiddler', 'red-hot', 'idol', 'greek-fire', 'cook', 'harpoon', 'pearl-diver', 'monkey'),
  },
  lazy: { 'clicking the middle as fast as possible': () => tapAt(LAIR.x, LAIR.y + 30) },
  stage: ({ stops }) => stops,
  busy: ({ phase }) => phase === 'action',
};

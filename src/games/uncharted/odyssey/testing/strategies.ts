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
    marksman: plan('duellist', 'long-nine', 'fiddler', 'lookout', 'grapeshot', 'cook'),
    salvager: plan('pearl-diver', 'fiddler', 'parrot', 'idol', 'broadside', 'chain'),
    firebrand: plan('red-hot', 'greek-fire', 'cook', 'fiddler', 'idol', 'plating'),
  },
  lazy: { 'clicking the middle as fast as possible': () => tapAt(LAIR.x, LAIR.y + 30) },
  stage: ({ stops }) => stops,
  busy: ({ phase }) => phase === 'action',
};

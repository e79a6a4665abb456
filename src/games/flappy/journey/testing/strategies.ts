import type { Strategies } from '../../../strategies';
import { steer } from '../bot';
import type { FeatherId } from '../feathers';
import type { JourneyState } from '../state';

const plans: Record<string, FeatherId[]> = {
  'show-off': ['peacock', 'raven', 'swift', 'albatross', 'magpie', 'wren', 'duck', 'woodpecker'],
  flock: ['stork', 'goose', 'cuckoo', 'hen', 'woodpecker', 'peacock', 'duck', 'wren'],
  daredevil: ['swallow', 'owl', 'starling', 'swift', 'peacock', 'duck', 'woodpecker', 'wren'],
};

export const strategies: Strategies<JourneyState> = {
  neverBets: (state) => steer(state, 'none'),
  allBets: (state) => steer(state, 'all'),
  plans,
  lazy: { 'the middle of every gap': (state) => steer(state, 'none') },
  stage: ({ stage }) => stage,
  dealt: ({ things }) => JSON.stringify(things),
  busy: ({ phase }) => phase === 'flying' || phase === 'perched',
  mistakes: ({ hits }) => hits,
};

import type { Strategies } from '../../../strategies';
import { steer } from '../bot';
import type { FeatherId } from '../feathers';
import type { JourneyState } from '../state';
import { DROP, FLAP, GLIDE } from './scenes';

const plans: Record<string, FeatherId[]> = {
  'show-off': ['raven', 'kingfisher', 'peacock', 'goose', 'swift', 'duck', 'wren', 'woodpecker', 'magpie'],
  flock: ['goose', 'stork', 'cuckoo', 'peacock', 'raven', 'swift', 'duck', 'woodpecker', 'hen'],
  daredevil: ['swallow', 'owl', 'starling', 'swift', 'peacock', 'duck', 'woodpecker', 'wren'],
};

export const strategies: Strategies<JourneyState> = {
  neverBets: (state, person) => steer(state, 'none', person),
  allBets: (state, person) => steer(state, 'all', person),
  plans,
  lazy: { 'the middle of every gap': (state, person) => steer(state, 'none', person) },
  stage: ({ stage }) => stage,
  dealt: ({ things }) => JSON.stringify(things.filter(({ kind }) => kind === 'gate')),
  busy: ({ phase }) => phase === 'flying' || phase === 'perched',
  mistakes: ({ hits }) => hits,
  detours: [DROP, GLIDE, FLAP],
};

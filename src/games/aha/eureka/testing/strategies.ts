import { pointAt } from '../../../../sim/input';
import type { Strategies } from '../../../strategies';
import { paintBy } from '../bot';
import type { MuseId } from '../muses';
import { FIELD, type EurekaState } from '../state';
import { withWayOut } from './search';

const plans: Record<string, MuseId[]> = {
  'long trains': [
    'obsession',
    'charm',
    'ambition',
    'mischief',
    'fury',
    'grit',
    'daring',
    'focus',
    'perfection',
    'curiosity',
  ],
  dashes: ['genius', 'fury', 'alchemy', 'flair', 'ambition', 'brevity', 'wit', 'daring', 'mischief', 'grit'],
  'quick sales': ['brevity', 'perfection', 'patience', 'bounty', 'fury', 'mischief', 'applause', 'wanderlust', 'grit'],
};

export const strategies: Strategies<EurekaState> = {
  neverBets: (state, person) => withWayOut(state, paintBy(state, 'none', person)),
  allBets: (state, person) => paintBy(state, 'all', person),
  plans,
  lazy: { 'hiding in a corner': () => pointAt(0, FIELD.height) },
  stage: ({ stage }) => stage,
  dealt: ({ world, spread }) => JSON.stringify([world, spread]),
  busy: ({ closedAt }) => closedAt === null,
};

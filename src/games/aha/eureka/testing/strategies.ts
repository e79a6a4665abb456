import { pointAt } from '../../../../sim/input';
import type { Strategies } from '../../../strategies';
import { paintBy } from '../bot';
import type { MuseId } from '../muses';
import { FIELD, type EurekaState } from '../state';

const plans: Record<string, MuseId[]> = {
  'long trains': ['ambition', 'grit', 'mischief', 'focus', 'perfection', 'curiosity', 'memory', 'vanity', 'fury'],
  dashes: ['alchemy', 'fury', 'wit', 'daring', 'brevity', 'grit', 'vanity', 'mischief', 'hope'],
  'quick sales': ['brevity', 'perfection', 'panic', 'applause', 'vanity', 'wanderlust', 'grit', 'curiosity', 'hope'],
};

export const strategies: Strategies<EurekaState> = {
  neverBets: (state) => paintBy(state, 'none'),
  allBets: (state) => paintBy(state, 'all'),
  plans,
  lazy: { 'hiding in a corner': () => pointAt(0, FIELD.height) },
  stage: ({ stage }) => stage,
  dealt: ({ world, spread }) => JSON.stringify([world, spread]),
  busy: ({ closedAt }) => closedAt === null,
};

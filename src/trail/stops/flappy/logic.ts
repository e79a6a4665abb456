import { logic as journey } from '../../../games/flappy/journey/logic';
import { logic as flappy } from '../../../games/flappy/logic';
import { challenge } from '../../challenge';
import type { StopId } from '../../walk';
import { lessons } from './lessons';

export const stops = {
  ...lessons,

  'moon-hop': challenge(flappy, {
    mode: 'classic',
    twist: { gravity: 0.05, jumpHeight: 40, gap: 150, speed: 3, pipeSeconds: 2 },
    goal: { kind: 'gather', of: 'score', stars: [4, 9, 14], seconds: 32 },
  }),

  'night-flight': challenge(flappy, {
    mode: 'classic',
    goal: { kind: 'gather', of: 'score', stars: [4, 6, 8], seconds: 32 },
  }),

  'hawk-queen': challenge(journey, {
    mode: 'journey',
    stage: 'crags',
    held: { roc: 1, magpie: 1, starling: 2 },
    goal: { kind: 'reach', of: { stat: 'rings' }, count: 8, cost: { stat: 'hits' }, stars: [2, 1, 0], seconds: 60 },
  }),
} satisfies Record<StopId<'flappy'>, unknown>;

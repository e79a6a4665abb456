import type { Sound, Soundtrack } from '../../runtime/audio/sound';
import { memoize } from '../../runtime/sprites';

const star: Sound = [
  { wave: 'sine', hz: 784, seconds: 0.5, decay: 3, gain: 0.5, fm: { ratio: 2, index: 1.2 } },
  { wave: 'triangle', hz: 1175, at: 0.06, seconds: 0.45, decay: 3, gain: 0.25 },
];

/** Each star rings a step higher, up a major chord. */
export const starPitch = (count: number): number => [1, 1.26, 1.5][count - 1] ?? 1;

/** The same one each time, so that a tune plays on from one stop of a game to the next. */
export const withStarSound = memoize(2, (soundtrack: Soundtrack): Soundtrack => ({
  ...soundtrack,
  effects: { ...soundtrack.effects, trailStar: star },
}));

import { catalogue } from '../../words/catalogue';

/** What many screens say. It loads with the first frame, so anything else belongs in its own folder's catalogue. */
export const words = catalogue({
  difficulties: { gentle: 'Gentle', easy: 'Easy', normal: 'Normal', hard: 'Hard', custom: 'Custom' },
  bots: { beginner: 'Beginner', novice: 'Novice', casual: 'Casual', expert: 'Expert' },
  devices: { mouse: 'Mouse', touch: 'Touch', keyboard: 'Keyboard', gamepad: 'Gamepad' },
  setup: {
    ownLevel: 'Own level',
    special: 'Special',
    speed: '{percent}% speed',
    daily: 'Daily {day}',
    retired: '{difficulty} as it once was',
  },
  notLoaded: 'Part of the arcade could not be loaded.',
  noWorker: 'The arcade could not start its checker. Reload the page.',
  tooSlow: 'It took too long, and was stopped.',
  replay: {
    cutShort: 'The replay is cut short.',
    damaged: 'The replay is damaged.',
    newer: 'The replay comes from a newer version of the arcade.',
    tooLong: 'The replay is longer than six hours, the limit for a run.',
  },
});

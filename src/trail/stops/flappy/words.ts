import { catalogue } from '../../../words/catalogue';

export const words = catalogue({
  goals: {
    'flappy-lesson': 'Learn to flap',
    'moon-hop': 'Pass pipes on the moon',
    'night-flight': 'Pass pipes in the dark',
    'journey-lesson': 'Learn to glide',
    'hawk-queen': 'Bring down the Hawk Queen',
  },
  moves: {
    flap: 'Press to flap.',
    again: 'The bird is falling. Press to flap again.',
    glide: 'Press and hold, to glide through the ring.',
    safe: 'Press and hold, to take the wide gap.',
    rich: 'Press and hold, to take the narrow gap and its gold ring.',
  },
});

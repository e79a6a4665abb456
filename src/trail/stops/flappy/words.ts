import { catalogue } from '../../../words/catalogue';

export const words = catalogue({
  goals: {
    'flappy-lesson': 'Learn to flap',
    'pipe-organ': 'Play a tune on the pipes',
    'bat-squeak': 'Flap to see in the dark',
    'journey-lesson': 'Learn to glide',
    'lost-chicks': 'Gather the lost chicks',
    'hawk-queen': 'Rings bring down the Hawk Queen',
    'close-shaves': 'Only close shaves count',
    'down-under': 'Fly upside down',
    'long-tunnel': 'Follow the long tunnel',
    'gold-rush': 'A giant bird wants gold',
    'flappy-1978': 'Flap like it’s 1978',
    'dragon-fire': 'A wren against the dragon',
  },
  moves: {
    flap: 'Press to flap.',
    again: 'The bird is falling. Press to flap again.',
    glide: 'Press and hold, to glide through the ring.',
    safe: 'Press and hold, to take the wide gap.',
    rich: 'Press and hold, to take the narrow gap and its gold ring.',
  },
});

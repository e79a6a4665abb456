import { catalogue } from '../../../words/catalogue';

export const words = catalogue({
  goals: {
    'egg-lesson': 'Learn to crack eggs',
    'chick-parade': 'Hatch a parade of chicks',
    'rush-hour-lesson': 'Learn to keep the beat',
    'giant-egg': 'Drum the giant egg open',
    'fire-drill': 'Every egg is on fire',
    'golden-goose': 'The goose lays golden eggs',
    'egg-fall': 'The belts run backwards',
    'fox-trot': 'Dance around the foxes',
    haystack: 'Find bad eggs at speed',
    'slow-cooker': 'Hold the green eggs down',
    torchlight: 'Hatch chicks by torchlight',
    'rooster-race': 'Keep time with the rooster',
  },
  moves: {
    crack: 'Crack the egg on the middle belt.',
    left: 'Leave the blue eggs, and crack the one on the left.',
    douse: 'Put out the burning egg on the right.',
    again: 'Now crack it.',
    right: 'An egg is on the line. Crack it on the right.',
    safe: 'Crack the egg on the left early, which is safe.',
    rich: 'Crack the egg on the left on the line, which pays more.',
  },
});

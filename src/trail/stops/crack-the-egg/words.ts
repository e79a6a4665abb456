import { catalogue } from '../../../words/catalogue';

export const words = catalogue({
  goals: {
    'egg-lesson': 'Learn to crack eggs',
    'chain-reaction': 'One crack hatches the whole chain',
    'rush-hour-lesson': 'Learn to keep the beat',
    'giant-egg': 'Drum the giant egg open',
    wildfire: 'Save eggs from the spreading fire',
    'echo-goose': 'Copy the goose’s rhythm',
    'egg-fall': 'The belts run backwards',
    'fox-trot': 'Dance around the foxes',
    'shell-game': 'Follow the eggs in disguise',
    'slow-cooker': 'Hold the green eggs down',
    torchlight: 'Hatch chicks by torchlight',
    'rooster-race': 'Make the longest perfect run',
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

import { catalogue } from '../../words/catalogue';

export const words = catalogue({
  score: 'Score',
  newBest: 'New best',
  best: 'Best',
  lives: 'Lives',
  time: 'Time',
  timeLeft: 'Left',
  versus: 'vs {name}',
  lead: { tied: 'Tied', ahead: '{points, number} ahead', behind: '{points, number} behind' },
  combines: 'Works well with {titles}.',
  picks: 'Picks',
  startAnimations: 'Start animations',
  stopAnimations: 'Stop animations',
  demo: 'A bot playing {game}',
});

import { catalogue } from '../../../words/catalogue';

export const words = catalogue({
  goals: {
    'cloud-lesson': 'Learn to burst clouds',
    'shrinking-leaf': 'Bounce on a shrinking leaf',
    'ice-cream': 'Pile up the tallest ice cream',
    'seasons-lesson': 'Learn to smash',
    'giant-ladybird': 'A giant ladybird breaks the ice',
    'march-hare': 'Shake rain from the March Hare',
    juggler: 'Juggle five balls',
    'cat-umbrella': 'Keep the cat dry',
    'sky-below': 'Burst clouds upside down',
    'pea-souper': 'Keep it up in the fog',
    'smash-hit': 'Only smashes count',
    snowman: 'Melt the Snowman, fast',
  },
  moves: {
    serve: 'Press to serve.',
    meet: 'Move the leaf under the ball.',
    under: 'Move the leaf under the ladybird.',
    rain: 'Move the leaf to catch the rain.',
    safe: 'Move under the ladybird, and let her bounce, which is safe.',
    rich: 'Press to flick the leaf as she lands, which pays more.',
  },
});

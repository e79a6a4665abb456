import { catalogue } from '../../words/catalogue';

export const words = catalogue({
  tagline: 'Catch the bright ideas, and paint a masterpiece.',
  credit: 'After the canvas game by ceciliabarudi.',
  classic: { title: 'Classic', blurb: 'Reach 100 and finish the painting, against the clock.' },
  endless: { title: 'Endless', blurb: 'Fill a gallery before the storm gets the better of you.' },
  eureka: { title: 'Eureka', blurb: 'Lead a train of thought to the easel, and silence the Inner Critic.' },
});

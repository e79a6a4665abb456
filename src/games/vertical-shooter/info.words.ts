import { catalogue } from '../../words/catalogue';

export const words = catalogue({
  tagline: 'One shot in the air at a time. Make it count.',
  credit: 'After the game of a Flash tutorial, in both its versions.',
  survival: { title: 'Survival', blurb: 'They shoot back, and one hit ends it.' },
  targetPractice: { title: 'Target Practice', blurb: 'Sixty seconds, and no return fire.' },
  waves: { title: 'Waves', blurb: 'Formations, pick-ups and a boss every fifth wave.' },
  armada: { title: 'Armada', blurb: 'Fly in close through five sectors, and build your ship as you go.' },
});

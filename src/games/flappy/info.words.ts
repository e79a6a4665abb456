import { catalogue } from '../../words/catalogue';

export const words = catalogue({
  tagline: 'One paper bird, from dawn to dark.',
  credit: 'After a Flash tutorial’s bird-and-pipes game.',
  classic: { title: 'Classic', blurb: 'A point a pipe, and a rosette every ten.' },
  journey: { title: 'Journey', blurb: 'Glide through eight lands, and bring the chicks home.' },
});

import { catalogue } from '../../words/catalogue';

export const words = catalogue({ streak: 'Streak: {count, plural, one {# day} other {# days}}' });

import { catalogue } from '../../words/catalogue';

export const words = catalogue({ cancel: 'Cancel', undo: 'Undo', working: 'Working', percent: '{value, number}%' });

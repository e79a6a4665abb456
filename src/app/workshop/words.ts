import { catalogue } from '../../words/catalogue';

export const words = catalogue({
  changes: 'Changes from Normal',
  none: 'In this mode it is the same as Normal.',
  change: '{knob}: {value}',
  against: '{value} (Normal: {normal})',
  some: 'some (Normal: none)',
  share: '{percent, number}% of Normal',
});

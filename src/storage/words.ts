import { catalogue } from '../words/catalogue';

export const words = catalogue({
  full: 'This browser’s storage is full.',
  blocked: 'This browser blocks storage for this site.',
  noAnswer: 'The score database did not answer. Another tab may be holding it.',
  failed: 'The score database failed: {cause}',
  notANumber: 'The run’s score, time or date is not a number.',
  noName: 'Give it a name first.',
  nameTaken: 'You have already saved one called “{name}”. Choose another name, or edit that one.',
  gone: 'It is no longer in the workshop.',
});

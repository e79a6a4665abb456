import { catalogue } from '../../words/catalogue';

/** Why an address cannot be read. It loads with the first frame. */
export const words = catalogue({
  noSuch: {
    mode: 'No such mode',
    difficulty: 'No such difficulty',
    bot: 'No such bot',
    mark: 'No such mark',
    speed: 'No such speed',
    day: 'No such day',
  },
  unknown: {
    mode: '{game} has no mode called “{text}”. It has: {known}.',
    difficulty: 'There is no difficulty called “{text}”. Choose {known}.',
    bot: 'There is no bot called “{text}”. Choose {known}.',
    mark: 'There is no mark called “{text}”. Choose {known}.',
    speed: 'A speed is a whole number from 50 to 100, and not “{text}”.',
    day: '“{text}” is not a date. Write it as YYYY-MM-DD.',
  },
  longSeed: 'That seed is too long',
  seedLimit: 'A seed can have at most {most, number} characters, and this one has {length, number}.',
});

import { catalogue } from '../../words/catalogue';

export const words = catalogue({
  text: '{name}’s run of {game}, {mode}, was cut short after {time}, with a score of {score, number}.',
  noReplay: 'Its replay is damaged or missing, so it cannot be resumed.',
  resume: 'Resume run',
  keep: 'Keep score',
  drop: 'Let it go',
});

import { catalogue } from '../../../words/catalogue';

export const words = catalogue({
  title: 'Replay · {game}',
  of: 'Replay: {name}',
  field: 'A replay of {game}',
  race: 'Race',
  controls: 'Replay controls',
  toggle: { playing: 'Pause', paused: 'Resume', over: 'Watch again' },
  stepBack: 'Step back',
  stepOn: 'Step forward',
  position: 'Position',
  place: '{time} of {length}',
  speed: 'Speed',
  times: '{speed, number}×',
  press: 'Press',
  taken: 'Taken',
});

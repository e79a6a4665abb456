import { catalogue } from '../../words/catalogue';

/** What the play screen needs for its first frame. */
export const words = catalogue({
  mute: 'Mute',
  fullscreen: 'Fullscreen',
  keys: { Space: 'Space', Enter: 'Enter', Shift: 'Shift' },
  pad: { other: 'Button {number, number}', stick: 'Stick', move: 'Move' },
});

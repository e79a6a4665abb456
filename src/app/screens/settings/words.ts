import { catalogue } from '../../../words/catalogue';

export const words = catalogue({
  title: 'Settings',
  difficulty: 'Difficulty for {name}',
  assists: {
    title: 'Assists',
    hold: 'Hold to keep firing or tapping',
    double: 'One tap does for two',
    steady: 'Steadier pointer',
    outlines: 'Strong outlines on hazards',
    about: 'Each works in the games that it suits. Assisted runs earn badges and medals, and are marked on the board.',
  },
  sound: 'Sound',
  motion: {
    title: 'Motion',
    shake: 'Screen shake',
    scenes: 'Animate menus and demonstrations',
    calm: 'Reduce motion',
    vibrate: 'Vibrate on a hit',
    about: 'Motion is always reduced if your device asks for that. To slow a game down, open its Options.',
  },
  offline: 'Offline',
  install:
    'To install the arcade, use your browser’s menu. Export a backup first: on some devices an installed app starts empty.',
  controls: {
    title: 'Controls',
    upright: 'Upright views on a phone',
    sensitivity: 'Drag sensitivity',
    deadZone: 'Stick dead zone',
    aboutDeadZone: 'Raise the dead zone if a gamepad steers by itself.',
    game: 'Game',
  },
  remap: {
    action: 'Action',
    bound: { keys: '{action} key: {inputs}', pad: '{action} button: {inputs}' },
    ask: { keys: 'Press a key…', pad: 'Press a button…' },
    done: '“{action}” is now {input}.',
    unchanged: 'Nothing was changed.',
    reset: 'Reset controls',
    wasReset: '{game} has its usual controls again.',
  },
  clash: {
    pause: '{input} already pauses. Choose another.',
    mute: '{input} already mutes. Choose another.',
    fullscreen: '{input} already fills the screen. Choose another.',
    restart: '{input} already restarts. Choose another.',
    back: '{input} already goes back. Choose another.',
    browser: '{input} is kept for the browser’s shortcuts. Choose another.',
    unusable: '{input} cannot be used in a game. Choose another.',
    action: '{input} is already used for “{action}”. Choose another.',
  },
});

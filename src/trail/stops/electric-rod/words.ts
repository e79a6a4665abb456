import { catalogue } from '../../../words/catalogue';

export const words = catalogue({
  goals: {
    'rod-lesson': 'Learn to steer the rod',
    'big-fish': 'Light up the fish',
    'live-wire-lesson': 'Learn to collect charge',
    'bubble-ride': 'Collect bulbs. The walls are safe',
    'big-balloon': 'Grow the biggest balloon',
    'hook-a-duck': 'Hook the ducks',
    'clock-hands': 'Stay between the clock’s hands',
    butterfly: 'Steer two rods at once',
    illuminations: 'Light up the whole fair',
    'teacup-ghost': 'Catch teacups as a ghost',
    'electric-eel': 'Pass the eel’s sparks',
    'big-mallet': 'Smash rides. Touch every post',
  },
  moves: {
    steer: 'Take the rod, and steer it along the path.',
    bend: 'Turn the corner, and keep off the brass.',
    gate: 'Wait for the gate to open, then go through.',
    bell: 'Steer to the bell.',
    climb: 'Take the rod and move it up, to climb the wire.',
    bulb: 'Steer to the bulb beside the brass, to gather charge.',
    safe: 'Touch the green post to bank the charge, which is safe.',
    pass: 'Slip past this post, to double the charge.',
    rich: 'Touch the next post, which now pays more.',
  },
});

import { catalogue } from '../../../words/catalogue';

export const words = catalogue({
  goals: {
    'aha-lesson': 'Learn to catch ideas',
    'dot-to-dot': 'Join the dots',
    'winding-road': 'Collect bulbs along the road',
    'eureka-lesson': 'Learn to lead a train',
    'giant-train': 'Grow a giant train of bulbs',
    'runaway-bulbs': 'Catch the running bulbs',
    'opening-night': 'Finish the painting, fast',
    'paper-cutter': 'Dash through the paper storm',
    'paper-snake': 'Collect bulbs, escape the snake',
    'freeze-frame': 'Collect bulbs. Stopping freezes time',
    'tidy-up': 'Catch paper, not bulbs',
    'critics-nose': 'Dash at the Critic’s nose',
  },
  moves: {
    bulb: 'Move to the bulb.',
    dodge: 'Move out of the way of the paper balls.',
    row: 'Move into the path of the bulbs.',
    gather: 'Move to the bulb, and it follows you.',
    safe: 'Lead one bulb to the easel, which is safe.',
    skim: 'Move close beside the paper balls, to fill your ring.',
    dash: 'Press to dash through the paper balls.',
    more: 'Gather more bulbs.',
    rich: 'Lead the long train to the easel, which pays more.',
  },
});

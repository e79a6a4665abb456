import { catalogue } from '../../../words/catalogue';

export const words = catalogue({
  goals: {
    'uncharted-lesson': 'Learn to fight monsters',
    'custard-pies': 'Cover the monster in cream pies',
    'odyssey-lesson': 'Learn to stagger a monster',
    'chest-juggler': 'Shoot falling chests back up',
    'treasure-toss': 'Catch treasure with your ship',
    hiccups: 'Shoot when the mouth opens',
    'apple-shot': 'Shoot apples, not the monster',
    'crab-army': 'Stop the army of crabs',
    'night-eyes': 'Shoot at the big eyes',
    hydra: 'Beat the Hydra, and sail home',
    'rock-storm': 'Sail between the falling rocks',
    'bucket-chain': 'Shoot tentacles. Buckets cool the guns',
  },
  moves: {
    shoot: 'Aim at the monster, and fire.',
    dodge: 'A rock is falling on the ship. Steer to one side.',
    rock: 'Shoot the rock before it lands.',
    bucket: 'The guns are hot. Aim at the bucket and press, to cool them.',
    safe: 'It is about to bite. Shoot it now, which is safe.',
    again: 'Shoot it once more, to scare it off.',
    rich: 'This time its mouth has opened. Shoot into it, which pays more.',
  },
});

import { catalogue } from '../../../words/catalogue';

export const words = catalogue({
  goals: {
    'shooter-lesson': 'Learn to fly and fire',
    'cow-rescue': 'Shoot the saucers, catch the cows',
    'beach-ball': 'Shoot to keep the balls up',
    'armada-lesson': 'Learn to fly close',
    dodgems: 'No gun: bump into the ships',
    'pier-guard': 'Shoot the meteors, save the pier',
    'gem-mine': 'Dig for gems with your saws',
    'sky-serpent': 'Shoot the giant serpent’s tail',
    'sky-doors': 'Shoot the doors and fly through',
    'firework-flight': 'Catch sparks with your ring',
    'air-show': 'Shoot down the flying pictures',
    'boss-parade': 'Beat five bosses in a row',
  },
  moves: {
    under: 'Fly to the right, under the ships.',
    fire: 'Hold to fire until the sky is clear.',
    dodge: 'Fly to the left, away from the shots.',
    gift: 'Fly to the left, to catch a better gun.',
    safe: 'Fly far below the ship, which is safe. Your gun fires by itself.',
    brush: 'Fly close beside the shots, to charge your nova.',
    nova: 'Press to fire the nova.',
    rich: 'Fly close below the ship, which pays more.',
  },
});

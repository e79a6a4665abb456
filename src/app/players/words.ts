import { catalogue } from '../../words/catalogue';

export const words = catalogue({
  tags: { friend: 'friend', unchecked: 'unchecked' },
  tagged: { friend: '{name} (friend)', unchecked: '{name} (unchecked)', both: '{name} (friend, unchecked)' },
  whoPlays: 'Who is playing',
  noName: 'Type a name first.',
  nameTaken: 'Someone here already has that name.',
  difficulty: {
    legend: 'Difficulty',
    except: '{difficulty}, except in {games}.',
    cleared: 'Each game’s own choice is cleared.',
    gentle: 'In every game. For a small child, or a first try.',
    easy: 'In every game. Room for mistakes.',
    normal: 'In every game. As the games were made.',
    hard: 'In every game. For old hands.',
  },
});

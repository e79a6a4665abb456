import { isFriend } from '../../../formats/rows';
import type { StoredRun } from '../../../storage/database';

/** Each tag that a run can carry on a board, and what it says of the run. */
export const TAG_MEANINGS = {
  friend: 'It came from a friend’s link or file.',
  assisted: 'It was played with an assist from the settings.',
  race: 'It raced another run, on the very same game.',
  'chosen game': 'Its game was chosen, and not newly dealt.',
  recovered: 'It was interrupted, and picked up again.',
  quit: 'It was ended early.',
  checking: 'Its replay is being run again here.',
  unchecked: 'It has no replay to check its score by.',
};

type Tag = keyof typeof TAG_MEANINGS;

export function tagsOf(run: StoredRun): Tag[] {
  const tags: (Tag | false)[] = [
    isFriend(run) && 'friend',
    !!run.assists?.length && 'assisted',
    run.rival ? 'race' : run.seedChosen && !run.daily && 'chosen game',
    run.recoveries > 0 && 'recovered',
    run.outcome === 'quit' && 'quit',
    run.pending ? 'checking' : run.check === 'unchecked' && 'unchecked',
  ];
  return tags.filter((tag) => tag !== false);
}

import { isFriend } from '../../../formats/rows';
import type { StoredRun } from '../../../storage/database';
import { ranOutOfTime } from '../../../formats/turn-id';
import type { words } from './words';

type Tag = keyof typeof words.tags;

export function tagsOf(run: StoredRun): Tag[] {
  const tags: (Tag | false)[] = [
    isFriend(run) && 'friend',
    !!run.assists?.length && 'assisted',
    run.rival ? 'race' : run.seedChosen && !run.daily && 'chosen',
    run.recoveries > 0 && 'recovered',
    run.outcome === 'quit' && !ranOutOfTime(run) && 'quit',
    run.pending ? 'checking' : run.check === 'unchecked' && 'unchecked',
  ];
  return tags.filter((tag) => tag !== false);
}

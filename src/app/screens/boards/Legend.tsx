import type { StoredRun } from '../../../storage/database';
import { Icon } from '../../ui/Icon';
import { TAG_MEANINGS, tagsOf } from './tags';

/** Explains the marks, buttons and tags that this page of a board shows, and no others. */
export function Legend({ runs, hasMarks }: { runs: readonly StoredRun[]; hasMarks: boolean }) {
  return (
    <ul className="board-legend" aria-label="Legend">
      {hasMarks && (
        <li>Bots set the marks. Reach one to win its medal: bronze, silver, gold or, highest of all, tide.</li>
      )}
      <li aria-hidden>
        <Icon name="play" /> watches a run, and <Icon name="flag" /> races it.
      </li>
      {[...new Set(runs.flatMap(tagsOf))].map((tag) => (
        <li key={tag}>
          <span className="tag">{tag}</span> {TAG_MEANINGS[tag]}
        </li>
      ))}
    </ul>
  );
}

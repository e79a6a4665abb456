import type { StoredRun } from '../../../storage/database';
import { Icon } from '../../ui/Icon';
import { tagsOf } from './tags';
import { rich } from '../../ui/rich';
import { words } from './words';

/** Explains the marks, buttons and tags that this page of a board shows, and no others. */
export function Legend({ runs, hasMarks }: { runs: readonly StoredRun[]; hasMarks: boolean }) {
  return (
    <ul className="board-legend" aria-label={words.legend.label()}>
      {hasMarks && <li>{words.legend.marks()}</li>}
      <li aria-hidden>{rich(words.legend.buttons, { watch: <Icon name="play" />, race: <Icon name="flag" /> })}</li>
      {[...new Set(runs.flatMap(tagsOf))].map((tag) => (
        <li key={tag}>
          <span className="tag">{words.tags[tag].name()}</span> <span>{words.tags[tag].means()}</span>
        </li>
      ))}
    </ul>
  );
}

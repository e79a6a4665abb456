import { formatResult } from '../../base/format';
import { markRace, type BoardMark } from '../../boards/medals';
import { paths } from '../../pages/paths';
import { IconLink } from '../../ui/Icon';
import { MedalDisc } from '../../boards/Medals';
import { words } from './words';

/** A mark to beat, between the runs. `span` is how many columns of details a run has. */
export function MarkRow({ board, mark, span }: { board: string; mark: BoardMark; span: number }) {
  const { medal, value, title } = mark;
  return (
    <tr className={medal} data-mark={medal} data-value={value}>
      <td className="board-rank">
        <MedalDisc medal={medal} />
      </td>
      <td className="board-player">{title}</td>
      <td className="board-mark">{formatResult(mark)}</td>
      <td className="board-detail" colSpan={span}>
        {mark.run && words.marks.byBot()}
      </td>
      <td className="board-actions">
        {mark.run && (
          <>
            <IconLink
              name="play"
              to={paths.mark(board, medal)}
              title={words.verbs.watch()}
              label={words.marks.watch({ medal })}
            />
            <IconLink
              name="flag"
              to={markRace(board, medal)}
              title={words.verbs.race()}
              label={words.marks.race({ medal })}
            />
          </>
        )}
      </td>
    </tr>
  );
}

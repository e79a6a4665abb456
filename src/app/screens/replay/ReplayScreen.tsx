import { setupOf } from '../../../formats/rows';
import { paths } from '../../model/paths';
import type { RunProps } from '../../root/WithRun';
import { useNames } from '../../model/players';
import { Link } from '../../ui/Link';
import { Problem } from '../../widgets/Problem';
import { ReplayPlayer } from '../../widgets/replay/ReplayPlayer';

export function ReplayScreen({ finished: { run }, ...props }: RunProps) {
  const { row, replay } = run;
  const nameOf = useNames();
  const back = { to: paths.run(row.id), label: 'Result' };
  if (replay) {
    return (
      <ReplayPlayer
        {...props}
        setup={setupOf(run)}
        replay={replay}
        look={row.look}
        name={nameOf(row)}
        back={back}
        race={paths.play(row.game, { rival: row.id })}
      />
    );
  }
  const result = (
    <Link className="button quiet" to={back.to}>
      See its result
    </Link>
  );
  return (
    <Problem title="No replay" actions={result}>
      This run was saved without its replay, so it cannot be watched.
    </Problem>
  );
}

import { setupOf } from '../../storage/rows';
import { paths } from '../paths';
import type { RunProps } from '../result/WithRun';
import { useNames } from '../session/players';
import { Link } from '../shell/Link';
import { Problem } from '../shell/Problem';
import { ReplayScreen } from './ReplayScreen';

export function StoredReplay({ finished: { run }, ...props }: RunProps) {
  const { row, replay } = run;
  const nameOf = useNames();
  const back = { to: paths.run(row.id), label: 'Result' };
  if (replay) {
    return (
      <ReplayScreen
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

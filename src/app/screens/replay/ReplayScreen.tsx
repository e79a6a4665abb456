import { paths } from '../../pages/paths';
import { useNames } from '../../players/players';
import type { RunProps } from '../../runs/runs';
import { Problem } from '../../pages/Problem';
import { ReplayPlayer } from '../../field/replay/ReplayPlayer';

export function ReplayScreen({ finished: { run }, ...props }: RunProps) {
  const { row, replay } = run;
  const nameOf = useNames();
  const back = { to: paths.run(row.id), label: 'Result' };
  if (replay) {
    return (
      <ReplayPlayer
        {...props}

        replay={replay}
        look={row.look}
        name={nameOf(row)}
        back={back}
        race={paths.play(row.game, { rival: row.id })}
      />
    );
  }

  return (
    <Problem title="No replay" action={{ to: back.to, label: 'See its result', quiet: true }}>
      This run was saved without its replay, so it cannot be watched.
    </Problem>
  );
}

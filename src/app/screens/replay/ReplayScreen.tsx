import { paths } from '../../pages/paths';
import { useNames } from '../../players/players';
import type { RunProps } from '../../runs/runs';
import { Problem } from '../../pages/Problem';
import { ReplayPlayer } from '../../field/replay/ReplayPlayer';
import { words } from './words';

export function ReplayScreen({ finished: { run }, ...props }: RunProps) {
  const { row, replay } = run;
  const nameOf = useNames();
  const back = { to: paths.run(row.id), label: words.result() };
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
    <Problem title={words.noReplay.title()} action={{ to: back.to, label: words.noReplay.action(), quiet: true }}>
      {words.noReplay.text()}
    </Problem>
  );
}

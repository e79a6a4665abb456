import { useCallback } from 'react';
import { useParams } from 'react-router-dom';
import { Refusal } from '../../../formats/refusal';
import { paths } from '../../model/paths';
import { ReplayPlayer } from '../../widgets/replay/ReplayPlayer';
import { displayName } from '../../model/players';
import { useTask } from '../../model/task';
import { Link } from '../../ui/Link';
import { Problem } from '../../widgets/Problem';
import { ChallengeScreen } from './ChallengeScreen';
import { openCheckedChallenge } from '../../model/challenge-check';

export function ChallengeRoute({ watch = false }: { watch?: boolean }) {
  const { code = '' } = useParams();
  const { value: challenge, error } = useTask(useCallback(() => openCheckedChallenge(code), [code]));
  if (error instanceof Refusal) {
    const paste = (
      <Link className="button quiet" to="/daily">
        Today’s challenges
      </Link>
    );
    return (
      <Problem title="This challenge cannot be opened" actions={paste}>
        {error.message}
      </Problem>
    );
  }
  if (error) throw error;
  if (!challenge) {
    return (
      <main className="screen waiting">
        <p className="panel narrow">Opening the challenge…</p>
      </main>
    );
  }
  const { replay, run, name, info } = challenge;
  if (!watch || !replay || !run) return <ChallengeScreen challenge={challenge} code={code} />;
  const back = { to: paths.challenge(code), label: 'Challenge' };
  return (
    <ReplayPlayer
      {...challenge}
      replay={replay}
      look={run.look ?? {}}
      name={displayName(name)}
      back={back}
      race={paths.play(info.id, { challenge: code })}
    />
  );
}

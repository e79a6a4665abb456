import { useCallback } from 'react';
import { useParams } from 'react-router-dom';
import { Refusal } from '../../storage/refusal';
import { paths } from '../paths';
import { ReplayScreen } from '../replay/ReplayScreen';
import { displayName } from '../session/players';
import { useTask } from '../session/task';
import { Link } from '../shell/Link';
import { Problem } from '../shell/Problem';
import { ChallengeScreen } from './ChallengeScreen';
import { openCheckedChallenge } from './checked';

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
  const { replay, run, name, card } = challenge;
  if (!watch || !replay || !run) return <ChallengeScreen challenge={challenge} code={code} />;
  const back = { to: paths.challenge(code), label: 'Challenge' };
  return (
    <ReplayScreen
      {...challenge}
      replay={replay}
      look={run.look ?? {}}
      name={displayName(name)}
      back={back}
      race={paths.play(card.id, { challenge: code })}
    />
  );
}

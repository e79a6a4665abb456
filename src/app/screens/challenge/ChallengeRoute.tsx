import { useCallback } from 'react';
import { useParams } from 'react-router-dom';
import { displayName } from '../../../formats/names';
import { Refusal } from '../../../formats/refusal';
import { openCheckedChallenge } from '../../model/challenge-check';
import { paths } from '../../model/paths';
import { useTask } from '../../model/task';
import { Problem } from '../../widgets/Problem';
import { ReplayPlayer } from '../../widgets/replay/ReplayPlayer';
import { ChallengeScreen } from './ChallengeScreen';

export function ChallengeRoute({ watch = false }: { watch?: boolean }) {
  const { code = '' } = useParams();
  const { value: challenge, error } = useTask(useCallback(() => openCheckedChallenge(code), [code]));
  if (error instanceof Refusal) {
    return (
      <Problem
        title="This challenge cannot be opened"
        action={{ to: '/daily', label: 'Today’s challenges', quiet: true }}
      >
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

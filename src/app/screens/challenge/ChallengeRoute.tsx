import { useCallback } from 'react';
import { useLocation } from 'react-router-dom';
import { findCode, findReplayPart } from '../../../formats/challenge-code';
import { displayName } from '../../../formats/names';
import { Refusal } from '../../../formats/refusal';
import { openCheckedChallenge } from '../../exchange/challenge-check';
import { paths } from '../../pages/paths';
import { useTask } from '../../base/task';
import { Problem } from '../../pages/Problem';
import { ReplayPlayer } from '../../field/replay/ReplayPlayer';
import { ChallengeScreen } from './ChallengeScreen';
import { words } from './words';

export function ChallengeRoute({ watch = false }: { watch?: boolean }) {
  const { pathname, search } = useLocation();
  const [code, part] = [findCode(pathname), findReplayPart(pathname + search)];
  const { value: challenge, error } = useTask(
    useCallback(() => openCheckedChallenge(paths.challenge(code, part)), [code, part]),
  );
  if (error instanceof Refusal) {
    return (
      <Problem title={words.refused()} action={{ to: '/daily', label: words.toDaily(), quiet: true }}>
        {error.message}
      </Problem>
    );
  }
  if (error) throw error;
  if (!challenge) {
    return (
      <main className="screen waiting">
        <p className="panel narrow">{words.opening()}</p>
      </main>
    );
  }
  const { replay, run, name, info } = challenge;
  const race = paths.play(info.id, { challenge: code, replay: replay && part });
  if (!watch || !replay || !run)
    return <ChallengeScreen challenge={challenge} race={race} watch={paths.challenge(`${code}/replay`, part)} />;
  const back = { to: paths.challenge(code, part), label: words.back() };
  return (
    <ReplayPlayer
      {...challenge}
      replay={replay}
      look={run.look ?? {}}
      name={displayName(name)}
      back={back}
      race={race}
    />
  );
}

import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { fitName, nameProblem, tidyName } from '../../../formats/names';
import { findPlayer } from '../../../formats/roster';
import type { RunWithBadges } from '../../../formats/rows';
import { isForeignKey } from '../../../runtime/input/controls';
import { usePlayers } from '../../players/players';
import { shortcutOf, type Shortcut } from '../../settings/shortcut-keys';
import { runShortcut } from '../../settings/shortcuts';
import type { Signing } from './signing';
import { words } from './words';
import { rich } from '../../ui/rich';

/** A lone M, F or R that nothing follows for this long was meant as the shortcut. */
const LONE_LETTER_MS = 450;

interface Props {
  run: RunWithBadges;
  signing: Signing;
  /** Letters typed anywhere on the screen go into the field. */
  listening: boolean;
  onEnter: () => void;
}

export function NameField({ run, signing: { sign, undo }, listening, onEnter }: Props) {
  const players = usePlayers().all;
  const owner = findPlayer(players, run.row.playerId)?.name ?? run.row.playerName;
  const [draft, setDraft] = useState<string>();
  const [lone, setLone] = useState<{ letter: string; shortcut: Shortcut }>();
  const field = useRef<HTMLInputElement>(null);

  const name = tidyName(draft ?? '');
  const problem = nameProblem(name);

  function apply(): void {
    setDraft(undefined);
    if (name) sign(fitName(name));
  }
  const onLeave = useEffectEvent(apply);
  useEffect(() => {
    addEventListener('pagehide', onLeave);
    return () => {
      removeEventListener('pagehide', onLeave);
      onLeave();
    };
  }, []);

  const onLetter = useEffectEvent((event: KeyboardEvent) => {
    // On a run that has a name, only a capital starts another.
    const starts = (owner ? /^\p{Lu}$/u : /^\p{L}$/u).test(event.key);
    if (!starts || event.repeat || isForeignKey(event)) return;
    event.preventDefault();
    flushSync(() => setDraft(event.key));
    field.current?.focus();
    const shortcut = shortcutOf(event);
    if (!shortcut || event.shiftKey) return;
    setLone({ letter: event.key, shortcut });
  });
  const onLoneLetter = useEffectEvent(() => {
    if (!lone || draft !== lone.letter) return;
    flushSync(() => setDraft(undefined));
    onEnter();
    runShortcut(lone.shortcut);
  });
  useEffect(() => {
    const timer = lone && setTimeout(() => onLoneLetter(), LONE_LETTER_MS);
    return () => clearTimeout(timer);
  }, [lone]);
  useEffect(() => {
    if (!listening) return undefined;
    document.addEventListener('keydown', onLetter);
    return () => document.removeEventListener('keydown', onLetter);
  }, [listening]);

  return (
    <>
      <div className="field-row">
        <label className="field beside">
          <span>{words.name.label()}</span>
          <input
            ref={field}
            value={draft ?? owner}
            autoComplete="off"
            enterKeyHint="done"
            dir="auto"
            aria-invalid={problem !== null}
            onChange={(event) => setDraft(event.target.value)}
            onBlur={() => !problem && apply()}
            onKeyDown={(event) => {
              // WebKit sends the Enter that ends a composition after it, with this code.
              if (event.key !== 'Enter' || event.nativeEvent.isComposing || event.nativeEvent.keyCode === 229) return;
              event.preventDefault();
              if (!problem) onEnter();
            }}
          />
        </label>
        {undo && (
          <button className="button quiet" onClick={undo}>
            {words.name.undo()}
          </button>
        )}
      </div>

      {problem && (
        <p role="alert">{rich(words.name.cut, { problem, name: <bdi translate="no">{fitName(name)}</bdi> })}</p>
      )}
    </>
  );
}

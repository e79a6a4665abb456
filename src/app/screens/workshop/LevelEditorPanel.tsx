import { useEffect, useEffectEvent, useState, type CSSProperties } from 'react';
import { Link } from 'react-router-dom';
import type { GameProps, LevelEditor } from '../../../games/contract';
import { describeProblem } from '../../../games/naming';
import type { Json } from '../../../sim/hash';
import { currentPreset } from '../../../sim/tuning';
import { choicesOf } from '../../players/choices';
import { paths } from '../../pages/paths';
import { usePlayer } from '../../players/players';
import { Choice } from '../../ui/Choice';
import { Select } from '../../ui/fields';
import { Message } from '../../ui/Message';
import { EditorCanvas } from './EditorCanvas';
import type { Stroked } from './pen';
import { SavedCreations } from './SavedCreations';
import { UndoButtons } from './UndoButtons';
import { useDraft } from './useDraft';
import { useSolver } from './useSolver';

export function LevelEditorPanel({ info, game, editor }: GameProps & { editor: LevelEditor }) {
  const { difficulty } = choicesOf(usePlayer(), info);
  const history = useDraft<Json>(info.id, 'level', editor.starters[0]?.level ?? null);
  const level = history.draft.content;
  const [tool, setTool] = useState(editor.tools[0]);
  const [refusal, setRefusal] = useState<string>();
  const fault = game.levelProblem?.(level, editor.mode);
  const problem = fault ? describeProblem(game, fault) : null;
  const solver = useSolver({ info, game }, problem ? undefined : level, difficulty);
  const playPath = (id: string): string => paths.play(info.id, { level: id, difficulty });

  function onStroke(stroked: Stroked): void {
    setRefusal('refusal' in stroked ? describeProblem(game, stroked.refusal) : undefined);
    if ('level' in stroked) history.change(stroked.level);
  }
  const onKeyDown = useEffectEvent((event: KeyboardEvent): void => {
    if (event.target instanceof Element && event.target.matches('.field input')) return;
    const key = event.key.toLowerCase();
    if (!event.ctrlKey && !event.metaKey) return setTool(editor.tools[Number(key) - 1] ?? tool);
    if (key !== 'z' && key !== 'y') return;
    event.preventDefault();
    (key === 'y' || event.shiftKey ? history.redo : history.undo)?.();
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => onKeyDown(event);
    addEventListener('keydown', listener);
    return () => removeEventListener('keydown', listener);
  }, []);

  return (
    <div
      className={game.field.height > game.field.width ? 'editor tall' : 'editor'}
      style={{ '--shape': game.field.width / game.field.height } as CSSProperties}
    >
      <EditorCanvas editor={editor} field={game.field} level={level} tool={tool?.id ?? ''} onStroke={onStroke} />
      <div className="stack">
        <Choice
          legend="Tool"
          options={editor.tools.map(({ id, label }) => ({ id, label: label() }))}
          value={tool?.id}
          onChange={(id) => setTool(editor.tools.find((each) => each.id === id))}
        />
        <p>{tool?.hint()}</p>
        {refusal && <p role="alert">{refusal}</p>}
        <div className="row even">
          <UndoButtons history={history} />
          {!problem && (
            <Link className="button" to={playPath('draft')}>
              Test play
            </Link>
          )}
        </div>
        {problem ? <p className="message">Not playable yet. {problem}</p> : <Message said={solver.said} />}
        <div className="field-row">
          <Starters editor={editor} onStart={(content) => history.open({ name: '', content })} />
        </div>
        <small>
          {editor.limits()} By keys: arrows move the cursor, Space uses the tool (hold it to drag), and digits choose
          tools. By pad: A on the level takes the cursor, and B lets it go.
        </small>
      </div>
      <SavedCreations
        info={info}
        game={game}
        kind="level"
        history={history}
        starters={editor.starters.map((starter) => starter.level)}
        problem={problem}
        warning={solver.warning}
        setupOf={(content) => ({ mode: editor.mode, tuning: currentPreset(game.tuning, difficulty), level: content })}
        playPath={playPath}
      />
    </div>
  );
}

function Starters({ editor: { starters }, onStart }: { editor: LevelEditor; onStart: (level: Json) => void }) {
  const [index, setIndex] = useState('0');
  return (
    <>
      <Select
        label="Start again from"
        value={index}
        options={starters.map(({ title }, i) => [String(i), title()])}
        onChange={setIndex}
      />
      <button className="button quiet" onClick={() => onStart(starters[Number(index)]?.level ?? null)}>
        Start
      </button>
    </>
  );
}

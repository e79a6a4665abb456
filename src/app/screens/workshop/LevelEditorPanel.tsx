import { useEffect, useEffectEvent, useState } from 'react';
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
import { shapeOf } from '../../ui/shape';
import { EditorCanvas } from './EditorCanvas';
import type { Stroked } from './pen';
import { SavedCreations } from './SavedCreations';
import { UndoButtons } from './UndoButtons';
import { useDraft } from './useDraft';
import { useSolver } from './useSolver';
import { words } from './words';
import { useKeys } from '../../settings/keys';
import { useReplacing } from './useReplacing';

export function LevelEditorPanel({ info, game, editor }: GameProps & { editor: LevelEditor }) {
  const { difficulty } = choicesOf(usePlayer(), info);
  const history = useDraft<Json>(info.id, 'level', editor.starters[0]?.level ?? null);
  const level = history.draft.content;
  const [tool, setTool] = useState(editor.tools[0]);
  const [refusal, setRefusal] = useState<string>();
  const fault = game.levels?.problem(level, editor.mode);
  const problem = fault ? describeProblem(game, fault) : null;
  const solver = useSolver({ info, game }, problem ? undefined : level, difficulty);
  const playPath = (id: string): string => paths.play(info.id, { level: id, difficulty });

  const starters = editor.starters.map((starter) => starter.level);
  const { replace, question } = useReplacing({ info, kind: 'level', history, starters }, words.replacing.start());

  function onStroke(stroked: Stroked): void {
    setRefusal(stroked.refusal && describeProblem(game, stroked.refusal));
    if (stroked.level !== undefined) history.change(stroked.level);
  }
  useKeys(({ key }) => setTool(editor.tools[Number(key) - 1] ?? tool));
  const onKeyDown = useEffectEvent((event: KeyboardEvent): void => {
    if (event.target instanceof Element && event.target.matches('.field input')) return;
    const key = event.key.toLowerCase();
    if (!(event.ctrlKey || event.metaKey) || (key !== 'z' && key !== 'y')) return;
    event.preventDefault();
    (key === 'y' || event.shiftKey ? history.redo : history.undo)?.();
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => onKeyDown(event);
    addEventListener('keydown', listener);
    return () => removeEventListener('keydown', listener);
  }, []);

  return (
    <div className={game.field.height > game.field.width ? 'editor tall' : 'editor'} style={shapeOf(game.field)}>
      <EditorCanvas editor={editor} field={game.field} level={level} tool={tool?.id ?? ''} onStroke={onStroke} />
      <div className="stack">
        <Choice
          legend={words.editor.tool()}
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
              {words.testPlay()}
            </Link>
          )}
        </div>
        {problem ? <p className="message">{words.editor.unplayable({ problem })}</p> : <Message said={solver.said} />}
        <div className="field-row">
          <Starters editor={editor} onStart={(content, title) => replace({ name: '', content }, title)} />
          {question}
        </div>
        <small>{words.editor.help({ limits: editor.limits() })}</small>
      </div>
      <SavedCreations
        info={info}
        game={game}
        kind="level"
        history={history}
        starters={starters}
        problem={problem}
        warning={solver.warning}
        setupOf={(content) => ({ mode: editor.mode, tuning: currentPreset(game.tuning, difficulty), level: content })}
        playPath={playPath}
      />
    </div>
  );
}

function Starters({
  editor: { starters },
  onStart,
}: {
  editor: LevelEditor;
  onStart: (level: Json, title: string) => void;
}) {
  const [index, setIndex] = useState('0');
  const chosen = starters[Number(index)];
  return (
    <>
      <Select
        label={words.editor.startFrom()}
        value={index}
        options={starters.map(({ title }, i) => [String(i), title()])}
        onChange={setIndex}
      />
      <button className="button quiet" onClick={() => chosen && onStart(chosen.level, chosen.title())}>
        {words.editor.start()}
      </button>
    </>
  );
}

import { useCallback, useEffect, useMemo, useState } from 'react';
import { Link, useSearchParams } from 'react-router-dom';
import type { ModeProps } from '../../../games/contract';
import { describeProblem, namedKnobs } from '../../../games/naming';
import {
  currentPreset,
  DIFFICULTIES,
  knobValue,
  labelTuning,
  tuningProblem,
  withKnobs,
  type Tuning,
} from '../../../sim/tuning';
import { choicesOf } from '../../players/choices';
import { draftOwner } from '../../boards/chosen-board';
import { presetOptions } from '../../base/format';
import { paths } from '../../pages/paths';
import { usePlayer } from '../../players/players';
import { Choice } from '../../ui/Choice';
import { Select } from '../../ui/fields';
import { shapeOf } from '../../ui/shape';
import { DemoCanvas, PictureCanvas } from '../../field/scenes';
import { BotTrial } from './BotTrial';
import { Dials } from './Dials';
import { KnobField } from './KnobField';
import { RampPlot } from './RampPlot';
import { SavedCreations } from './SavedCreations';
import { UndoButtons } from './UndoButtons';
import { useDraft } from './useDraft';
import { words } from './words';

/** The preview starts over this long after a slider comes to rest. */
const SETTLE_MS = 250;

/** The latest value that has stood still for a moment; one that is undefined is passed over. */
function useSettled<T>(value: T | undefined): T | undefined {
  const [settled, setSettled] = useState(value);
  useEffect(() => {
    const timer = value && setTimeout(() => setSettled(value), SETTLE_MS);
    return () => clearTimeout(timer || undefined);
  }, [value]);
  return settled;
}

export function TuningEditorPanel({ info, game, mode: chosen }: ModeProps) {
  const [, setParams] = useSearchParams();
  const sheet = game.tuning;
  const choices = choicesOf(usePlayer(), info);
  const mode = chosen.id;
  const history = useDraft<Tuning>(draftOwner(info.id, chosen), 'tuning', currentPreset(sheet, choices.difficulty));
  const tuning = history.draft.content;
  const fault = useMemo(() => tuningProblem(sheet, mode, tuning), [sheet, mode, tuning]);
  const problem = fault && describeProblem(game, fault);
  const [mistyped, setMistyped] = useState<readonly string[]>([]);
  const onWrong = useCallback((wrong: string) => {
    setMistyped((all) => [...all, wrong]);
    return () => setMistyped((all) => all.filter((each) => each !== wrong));
  }, []);
  const setup = useMemo(() => (problem ? undefined : { mode, tuning }), [mode, tuning, problem]);
  const preview = useSettled(setup);
  const explained = useMemo(() => setup && game.workshop?.explainTuning?.(setup.tuning), [game, setup]);
  const knobs = namedKnobs(game, mode);
  const shown = new Map(knobs);
  const { difficulty } = labelTuning(sheet, mode, tuning);
  const playPath = (custom: string): string => paths.play(info.id, { mode, custom });
  return (
    <div className="tuner" style={shapeOf(game.field)}>
      <div className="stack">
        <div className="row tuner-start">
          <Choice
            legend={words.tuner.startFrom()}
            options={presetOptions()}
            value={difficulty === 'custom' ? undefined : difficulty}
            onChange={(id) => history.change(currentPreset(sheet, id))}
          />
          {info.modes.length > 1 && (
            <Select
              label={words.tuner.mode()}
              value={mode}
              options={info.modes.map(({ id, title }) => [id, title()])}
              onChange={(id) => setParams({ mode: id }, { replace: true })}
            />
          )}
          <div className="row">
            <UndoButtons history={history} />
          </div>
        </div>
        <Dials labels={game.words.dials} sheet={sheet} mode={mode} tuning={tuning} onChange={history.change} />
        <details className="more">
          <summary>{words.tuner.everyNumber()}</summary>
          <div className="stack">
            <div className="knobs">
              {knobs.map(([id, knob]) => (
                <KnobField
                  key={id}
                  knob={knob}
                  value={knobValue(sheet, tuning, id)}
                  onChange={(value) => history.change(withKnobs(sheet, tuning, { [id]: value }), id)}
                  onWrong={onWrong}
                />
              ))}
            </div>
            <div className="knobs">
              {sheet.ramps?.map((ramp) => {
                const knob = shown.has(ramp.from) && shown.get(ramp.to);
                const named = game.words.ramps?.[ramp.from];
                return (
                  knob &&
                  named && (
                    <RampPlot
                      key={ramp.from}
                      sheet={sheet}
                      ramp={{ ...ramp, label: named.title(), over: named.over() }}
                      knob={knob}
                      tuning={tuning}
                    />
                  )
                );
              })}
              {explained && (
                <figure className="card stack tight">
                  <PictureCanvas picture={explained.picture} look={choices.look} />
                  <figcaption>{explained.caption}</figcaption>
                </figure>
              )}
            </div>
          </div>
        </details>
      </div>
      <div className="stack demo tuner-side">
        {preview && <DemoCanvas info={info} game={game} setup={preview} />}
        {problem && <p role="alert">{words.tuner.unplayable({ problem })}</p>}
        {setup && mistyped.length > 0 && <p className="message">{words.tuner.mistyped()}</p>}
        {setup && mistyped.length === 0 && (
          <>
            <Link className="button" to={playPath('draft')}>
              {words.testPlay()}
            </Link>
            {preview && <BotTrial info={info} game={game} setup={preview} />}
          </>
        )}
      </div>
      <SavedCreations
        info={info}
        game={game}
        kind="tuning"
        history={history}
        starters={DIFFICULTIES.map((id) => currentPreset(sheet, id))}
        problem={mistyped[0] ?? problem}
        setupOf={(content) => ({ mode, tuning: content })}
        playPath={playPath}
      />
    </div>
  );
}

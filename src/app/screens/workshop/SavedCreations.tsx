import { fitName } from '../../../formats/names';
import { Refusal } from '../../../formats/refusal';
import type { Json } from '../../../sim/hash';
import { packSetup } from '../../exchange/links';
import { ShareButtons } from '../../exchange/ShareButtons';
import type { Bench } from './bench';
import { SavedList } from './SavedList';
import { SaveForm } from './SaveForm';
import { words } from './words';

/** Saving and sharing the draft, and the creations saved before. */
export function SavedCreations<C extends Json>(bench: Bench<C>) {
  const { info, game, kind, history, problem, warning } = bench;

  function pack() {
    if (problem) throw new Refusal(problem);
    const { name, content } = history.draft;
    return { payload: packSetup(info.id, game, bench.setupOf(content), fitName(name) || words[kind].unnamed()) };
  }
  return (
    <div className="columns saved">
      <div className="stack tight">
        <h2>{words.saving.title()}</h2>
        <SaveForm bench={bench} />
        <ShareButtons
          pack={pack}
          copyLabel={words.saving.copyLink()}
          text={words[kind].invitation({ game: info.title })}
          fileName={`${info.id}-${kind === 'level' ? kind : 'difficulty'}`}
        />
        {warning && <p className="message">{warning}</p>}
      </div>
      <SavedList bench={bench} />
    </div>
  );
}

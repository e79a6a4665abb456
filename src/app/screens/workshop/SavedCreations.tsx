import { fitName } from '../../../formats/names';
import { Refusal } from '../../../formats/refusal';
import type { Json } from '../../../sim/hash';
import { packSetup } from '../../exchange/links';
import { ShareButtons } from '../../exchange/ShareButtons';
import { NOUNS, type Bench } from './bench';
import { SavedList } from './SavedList';
import { SaveForm } from './SaveForm';

/** Saving and sharing the draft, and the creations saved before. */
export function SavedCreations<C extends Json>(bench: Bench<C>) {
  const { info, game, kind, history, problem, warning } = bench;
  const noun = NOUNS[kind];
  function pack() {
    if (problem) throw new Refusal(problem);
    const { name, content } = history.draft;
    return { payload: packSetup(info.id, game, bench.setupOf(content), fitName(name) || `A ${noun}`) };
  }
  return (
    <div className="columns saved">
      <div className="stack tight">
        <h2>Keep and share</h2>
        <SaveForm bench={bench} />
        <ShareButtons
          pack={pack}
          copyLabel="Copy link"
          text={`Try my ${noun} for ${info.title}.`}
          fileName={`${info.id}-${noun}`}
        />
        {warning && <p className="message">{warning}</p>}
      </div>
      <SavedList bench={bench} />
    </div>
  );
}

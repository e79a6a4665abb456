import { useState, type ReactNode } from 'react';
import { canonicalJson, type Json } from '../../../sim/hash';
import { creationsOf } from '../../../storage/creations';
import type { Draft } from '../../../storage/drafts';
import { Confirm } from '../../ui/Confirm';
import { rich } from '../../ui/rich';
import type { Bench } from './bench';
import { words } from './words';

/** Puts another piece of work in the editor, and asks first if what is there is saved nowhere. */
export function useReplacing<C extends Json>(
  { info, kind, history, starters }: Pick<Bench<C>, 'info' | 'kind' | 'history' | 'starters'>,
  action: string,
): { replace: (draft: Draft<C>, title: string) => void; question: ReactNode } {
  const [wanted, setWanted] = useState<{ draft: Draft<C>; title: string }>();

  function open(draft: Draft<C>): void {
    setWanted(undefined);
    history.open(draft);
  }
  async function openOrAsk(draft: Draft<C>, title: string): Promise<void> {
    const isAmong = (contents: readonly Json[]): boolean =>
      contents.map(canonicalJson).includes(canonicalJson(history.draft.content));
    const saved = async (): Promise<Json[]> =>
      (await creationsOf(info.id, kind).catch(() => [])).map(({ content }) => content);
    if (isAmong(starters) || isAmong(await saved())) open(draft);
    else setWanted({ draft, title });
  }

  return {
    replace: (draft, title) => void openOrAsk(draft, title),
    question: wanted && (
      <Confirm
        title={words.replacing.question()}
        action={action}
        onConfirm={() => open(wanted.draft)}
        onCancel={() => setWanted(undefined)}
      >
        {rich(words.replacing.text, { name: <bdi translate="no">{wanted.title}</bdi> })}
      </Confirm>
    ),
  };
}

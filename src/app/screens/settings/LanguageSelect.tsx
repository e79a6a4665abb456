import { useRef, useState } from 'react';
import { offered } from 'virtual:languages';
import { useStore } from 'zustand';
import { writeLocal } from '../../../storage/local';
import { language } from '../../../words/language';
import { fetchLanguage, speak } from '../../../words/loading';
import { Select } from '../../ui/fields';
import { Message } from '../../ui/Message';
import { words } from './words';

type Choice = { id: string; state: 'fetching' | 'failed' };

export function LanguageSelect() {
  const spoken = useStore(language, ({ id }) => id);
  const [choice, setChoice] = useState<Choice>();
  // Arrow keys pass through several languages, whose words may come in any order.
  const latest = useRef(spoken);

  async function choose(id: string): Promise<void> {
    latest.current = id;
    setChoice({ id, state: 'fetching' });
    const next = await fetchLanguage(id).catch(() => undefined);
    if (latest.current !== id) return;
    setChoice(next ? undefined : { id, state: 'failed' });
    if (!next) return;
    writeLocal('language', id);
    speak(next);
  }

  const failed = choice?.state === 'failed' && words.language.notHere({ language: offered[choice.id] ?? '' });
  return (
    <div className="stack tight">
      <Select
        label={words.language.label()}
        value={choice?.state === 'fetching' ? choice.id : spoken}
        options={Object.entries(offered)}
        areLanguages
        onChange={(id) => void choose(id)}
      />
      <small>{words.language.about()}</small>
      <Message said={failed ? { text: failed, failed: true } : undefined} />
    </div>
  );
}

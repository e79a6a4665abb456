import type { Finished } from '../session/finished';

export function SaveState({ finished: { save, saveNote } }: { finished: Finished }) {
  return (
    <div className="save-state" data-save={save}>
      {save === 'failed' ? (
        <p role="alert">This score is not saved. {saveNote} The arcade keeps trying while this tab is open.</p>
      ) : (
        <p role="status">{save === 'saving' ? 'Saving…' : `Saved in this browser. ${saveNote ?? ''}`}</p>
      )}
    </div>
  );
}

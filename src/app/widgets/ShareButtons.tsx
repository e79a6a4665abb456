import { useState, type ReactNode } from 'react';
import { encodeCode, type Packed } from '../../formats/challenge-code';
import { writeChallengeFile } from '../../formats/challenge-file';
import { Refusal } from '../../formats/refusal';
import { useAction } from '../model/action';
import { linkTo } from '../model/challenge';
import { download } from '../model/files';
import { Message } from '../ui/Message';

/** Over plain HTTP there is no clipboard API, but the old command still works. */
async function copy(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    const onCopy = (event: ClipboardEvent): void => {
      event.clipboardData?.setData('text/plain', text);
      event.preventDefault();
    };
    document.addEventListener('copy', onCopy);
    const copied = 'execCommand' in document && document.execCommand('copy');
    document.removeEventListener('copy', onCopy);
    return copied;
  }
}

interface Props {
  /** What to share. It may throw a `Refusal`. */
  pack: () => Packed;
  copyLabel: string;
  /** Words to go with the link on the system's share sheet. */
  text: string;
  fileName: string;
  /** Offers the file from the start, and not only once a link has proved too short. */
  alwaysFile?: boolean;
  /** More buttons for the same row. */
  children?: ReactNode;
}

/** Sends a run or a creation: by link, by the system's share sheet, or as a file. */
export function ShareButtons({ pack, copyLabel, text, fileName, alwaysFile = false, children }: Props) {
  const { said, act } = useAction();
  const [shown, setShown] = useState<string>();
  const [needsFile, setNeedsFile] = useState(false);

  function makeLink(): { link: string; note: string } {
    const made = linkTo(pack(), location.href);
    setNeedsFile(!made?.whole);
    setShown(made?.link);
    if (!made) throw new Refusal('This level is too large for a link. Save it as a file, and send that.');
    const note = made.whole
      ? ''
      : ' The replay is too long for a link, so this one carries the score, marked as unchecked. Send the file to include it.';
    return { link: made.link, note };
  }
  async function copyLink(): Promise<string> {
    const { link, note } = makeLink();
    if (!(await copy(link)))
      throw new Refusal(`The browser would not copy the link. Select it below, and copy it yourself.${note}`);
    return `Link copied.${note}`;
  }
  async function share(): Promise<string> {
    const { link, note } = makeLink();
    // Closing the sheet is reported as an error too.
    await navigator.share({ title: 'Highwater Arcade', text, url: link }).catch(() => {});
    return note;
  }
  function saveFile(): string {
    download(writeChallengeFile(encodeCode(pack())), `highwater-${fileName}.json`);
    return 'File saved. It opens on the backup page, or when dropped on the arcade.';
  }

  return (
    <div className="stack tight">
      <div className="row fill">
        <button className="button quiet" onClick={() => act(copyLink)}>
          {copyLabel}
        </button>
        {'share' in navigator && (
          <button className="button quiet" onClick={() => act(share)}>
            Share
          </button>
        )}
        {(alwaysFile || needsFile) && (
          <button className="button quiet" onClick={() => act(saveFile)}>
            Save as a file
          </button>
        )}
        {children}
      </div>
      <Message said={said} />
      {shown && (
        <div className="field">
          <input readOnly aria-label="Link" value={shown} onFocus={(event) => event.target.select()} />
        </div>
      )}
    </div>
  );
}

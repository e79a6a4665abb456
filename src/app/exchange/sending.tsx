import { useState, type ReactNode } from 'react';
import { encodeCode } from '../../formats/challenge-code';
import { writeChallengeFile } from '../../formats/challenge-file';
import { Refusal } from '../../formats/refusal';
import { useAction } from '../base/action';
import { download } from '../base/files';
import { linkTo, LONG_LINK, SHORT_LINK, type Sendable } from './links';
import { Message } from '../ui/Message';
import { QrCode } from './QrCode';

/** Over plain HTTP there is no clipboard API, but the old command still works. */
export async function copyText(text: string): Promise<boolean> {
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

export function ShownLink({ link }: { link: string }) {
  return (
    <>
      <div className="field">
        <input readOnly aria-label="Link" value={link} onFocus={(event) => event.target.select()} />
      </div>
      {link.length <= SHORT_LINK && <QrCode link={link} />}
    </>
  );
}

export interface Sending {
  /** What to share. It may throw a `Refusal`. */
  pack: () => Sendable;
  /** Words to go with the link on the system's share sheet. */
  text: string;
  fileName: string;
}

export type Ways = Record<'copy' | 'copyShort' | 'share' | 'saveFile', () => void> & { outcome: ReactNode };

/** The ways to send a run or a creation, and what the last of them came to. */
export function useSending({ pack, text, fileName }: Sending): Ways {
  const { said, act } = useAction();
  const [shown, setShown] = useState<string>();

  function makeLink(limit: number): { link: string; note: string } {
    const made = linkTo(pack(), location.href, limit);
    setShown(made?.link);
    if (!made) throw new Refusal('This level is too large for such a link. Save it as a file, and send that.');
    const { link, whole } = made;
    if (!whole)
      return {
        link,
        note: 'The replay does not fit, so this link carries the score as it rose. A file holds everything.',
      };
    return { link, note: link.length > SHORT_LINK ? 'It is long, and some chat apps will cut it.' : '' };
  }
  async function copyLink(limit: number): Promise<string> {
    const { link, note } = makeLink(limit);
    if (await copyText(link)) return `Link copied. ${note}`;
    throw new Refusal(`The browser would not copy the link. Select it below, and copy it yourself. ${note}`);
  }
  async function share(): Promise<string> {
    const { link, note } = makeLink(LONG_LINK);
    // Closing the sheet is reported as an error too.
    await navigator.share({ title: 'Highwater Arcade', text, url: link }).catch(() => {});
    return note;
  }
  function saveFile(): string {
    download(writeChallengeFile(encodeCode(pack())), `highwater-${fileName}.json`);
    return 'File saved. It opens on the backup page, or when dropped on the arcade.';
  }
  return {
    copy: () => act(() => copyLink(LONG_LINK)),
    copyShort: () => act(() => copyLink(SHORT_LINK)),
    share: () => act(share),
    saveFile: () => act(saveFile),
    outcome: (
      <>
        <Message said={said} follow />
        {shown && <ShownLink link={shown} />}
      </>
    ),
  };
}

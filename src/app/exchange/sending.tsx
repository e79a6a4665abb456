import { useState, type ReactNode } from 'react';
import { encodeCode } from '../../formats/challenge-code';
import { writeChallengeFile } from '../../formats/challenge-file';
import { Refusal } from '../../formats/refusal';
import { useAction } from '../base/action';
import { download, isCancelled } from '../base/files';
import { Message } from '../ui/Message';
import { rich } from '../ui/rich';
import { copyText } from './clipboard';
import { isLoopback, linkTo, LONG_LINK, pageForLinks, QR_LINK, SHORT_LINK, type Sendable } from './links';
import { QrCode } from './QrCode';
import { words } from './words';

export interface Made {
  link: string;
  /** Nothing is left out of it. */
  whole: boolean;
  /** The fullest form that fits a QR code, if any does. */
  qr?: { link: string; whole: boolean } | null;
}

const NETWORK_COMMAND = 'npm start -- --host 0.0.0.0';

/** A link that has been made, and what its sender should know of it. */
export function ShownLink({ link, whole, qr }: Made) {
  return (
    <>
      {(!whole || link.length > SHORT_LINK) && <small>{whole ? words.send.long() : words.send.lacksReplay()}</small>}
      <div className="field">
        <input readOnly aria-label={words.send.link()} value={link} onFocus={(event) => event.target.select()} />
      </div>
      {isLoopback(link) ? (
        <small>{rich(words.send.loopback, { command: <code translate="no">{NETWORK_COMMAND}</code> })}</small>
      ) : (
        qr && (
          <>
            <QrCode link={qr.link} />
            {!qr.whole && <small>{words.send.qrLacksReplay()}</small>}
          </>
        )
      )}
    </>
  );
}

/** Copies a link that is being made, and gives `said`. Call it within the press. */
async function copyLink(link: Promise<string>, said: () => string): Promise<string> {
  if (!(await copyText(link))) throw new Refusal(words.send.notCopied());
  await link;
  return said();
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
  const [shown, setShown] = useState<Made>();

  async function makeLink(limit: number): Promise<string> {
    const [sendable, page] = [pack(), await pageForLinks()];
    const made = linkTo(sendable, page, limit);
    setShown(made ? { ...made, qr: linkTo(sendable, page, QR_LINK) } : undefined);
    if (!made) throw new Refusal(words.send.tooLarge());
    return made.link;
  }

  async function share(): Promise<string | undefined> {
    const url = await makeLink(LONG_LINK);
    return navigator.share({ title: 'Highwater Arcade', text, url }).then(
      () => undefined,
      (error: unknown) => (isCancelled(error) ? undefined : copyLink(Promise.resolve(url), words.send.notShared)),
    );
  }

  function saveFile(): string {
    download(writeChallengeFile(encodeCode(pack())), `highwater-${fileName}.json`);
    return words.send.saved();
  }

  return {
    copy: () => act(() => copyLink(makeLink(LONG_LINK), words.send.copied)),
    copyShort: () => act(() => copyLink(makeLink(SHORT_LINK), words.send.copied)),
    share: () => act(share),
    saveFile: () => act(saveFile),
    outcome: (
      <>
        <Message said={said} follow />
        {shown && <ShownLink {...shown} />}
      </>
    ),
  };
}

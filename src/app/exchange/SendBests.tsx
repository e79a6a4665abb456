import { useState } from 'react';
import { BESTS_FORMAT, writeChallengeFile } from '../../formats/challenge-file';
import { Refusal } from '../../formats/refusal';
import { useAction } from '../base/action';
import { download } from '../base/files';
import { packBests } from './friends';
import { linkAt, LONG_LINK, pageForLinks, QR_LINK } from './links';
import { paths } from '../pages/paths';
import { usePlayer } from '../players/players';
import { Message } from '../ui/Message';
import { ShownLink } from './sending';
import { copyText } from './clipboard';
import { words } from './words';

/** Sends all of the current player's bests: as a link if they fit, and otherwise as a file. */
export function SendBests() {
  const player = usePlayer();
  const { said, act } = useAction();
  const [made, setMade] = useState<{ code: string; link: string }>();
  const saveFile = (code: string): void => download(writeChallengeFile(code, BESTS_FORMAT), 'highwater-bests.json');
  async function send(): Promise<string> {
    const making = Promise.all([packBests(player), pageForLinks()]).then(([bests, page]) => {
      const link = linkAt(page, paths.bests(bests.code));
      setMade(link.length <= LONG_LINK ? { code: bests.code, link } : undefined);
      return { ...bests, link };
    });
    const fitting = making.then(({ link }) => (link.length <= LONG_LINK ? link : Promise.reject(new RangeError())));
    const copying = copyText(fitting).catch(() => false);
    const { code, count, link } = await making;
    if (link.length > LONG_LINK) {
      saveFile(code);
      return words.bests.saved({ count });
    }
    if (await copying) return words.bests.copied({ count });
    throw new Refusal(words.send.notCopied());
  }

  return (
    <div className="stack tight">
      <div className="row fill">
        <button className="button quiet" onClick={() => act(send)}>
          {words.bests.send()}
        </button>
        {made && (
          <button className="button quiet" onClick={() => saveFile(made.code)}>
            {words.send.file()}
          </button>
        )}
      </div>
      <Message said={said} follow />
      {made && <ShownLink link={made.link} whole qr={made.link.length <= QR_LINK ? { ...made, whole: true } : null} />}
    </div>
  );
}

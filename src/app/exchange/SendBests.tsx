import { useState } from 'react';
import { BESTS_FORMAT, writeChallengeFile } from '../../formats/challenge-file';
import { useAction } from '../base/action';
import { download } from '../base/files';
import { countOf } from '../base/format';
import { packBests } from './friends';
import { linkAt, LONG_LINK, SHORT_LINK } from './links';
import { paths } from '../pages/paths';
import { usePlayer } from '../players/players';
import { Message } from '../ui/Message';
import { copyText, ShownLink } from './sending';

/** Sends all of the current player's bests: as a link if they fit, and otherwise as a file. */
export function SendBests() {
  const player = usePlayer();
  const { said, act } = useAction();
  const [made, setMade] = useState<{ code: string; link: string }>();
  const saveFile = (code: string): void => download(writeChallengeFile(code, BESTS_FORMAT), 'highwater-bests.json');
  async function send(): Promise<string> {
    const { code, count } = await packBests(player);
    const link = linkAt(location.href, paths.bests(code));
    const bests = countOf(count, 'best');
    setMade(link.length <= LONG_LINK ? { code, link } : undefined);
    if (link.length > LONG_LINK) {
      saveFile(code);
      return `Saved a file of ${bests}, which are too many for a link. Your friend opens it on the backup page.`;
    }
    const note = link.length > SHORT_LINK ? 'Some chat apps will cut a link this long: a file is safer.' : '';
    return `${(await copyText(link)) ? `Copied a link to ${bests}.` : `Copy this link to ${bests}.`} ${note}`;
  }
  return (
    <div className="stack tight">
      <div className="row fill">
        <button className="button quiet" onClick={() => act(send)}>
          Send my bests
        </button>
        {made && (
          <button className="button quiet" onClick={() => saveFile(made.code)}>
            Save as a file
          </button>
        )}
      </div>
      <Message said={said} follow />
      {made && <ShownLink link={made.link} />}
    </div>
  );
}

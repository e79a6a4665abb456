import { Link } from 'react-router-dom';
import type { Cup } from '../../../formats/cup';
import { pictureView } from '../../../runtime/art';
import { atScale, type Ctx } from '../../../runtime/sprites';
import { download } from '../../base/files';
import { formatDate } from '../../base/format';
import { PictureCanvas } from '../../field/scenes';
import { describeTieBreaks, describeWinners, placedIn, useEntrantNames } from './entrants';
import { podiumPicture } from './podium-picture';
import { words } from './words';

const NO_LOOK = {};

export function Podium({ cup }: { cup: Cup }) {
  const nameOf = useEntrantNames();
  const winners = describeWinners(cup, nameOf);
  const top = placedIn(cup)
    .slice(0, 3)
    .map((standing) => ({ ...standing, name: nameOf(standing.entrant) }));
  const picture = podiumPicture(top, formatDate(cup.date));

  async function share(): Promise<void> {
    const canvas = new OffscreenCanvas(picture.width * 2, picture.height * 2);
    const ctx = atScale(canvas.getContext('2d') as unknown as Ctx, 2);
    picture.draw(ctx, pictureView(0, NO_LOOK, true));
    const file = new File([await canvas.convertToBlob()], 'highwater-cup.png', { type: 'image/png' });
    // Closing the sheet is reported as an error too.
    if (navigator.canShare?.({ files: [file] }))
      await navigator.share({ files: [file], text: winners }).catch(() => {});
    else download(file, file.name);
  }
  return (
    <section className="stack hand-over">
      <h1>{winners}</h1>
      {describeTieBreaks(cup, nameOf).map((text) => (
        <p key={text}>{text}</p>
      ))}
      {top.length > 0 && <PictureCanvas picture={picture} look={NO_LOOK} label={words.podium({ winners })} />}
      <div className="row even">
        <Link className="button" to="/cup">
          {words.newCup()}
        </Link>
        {top.length > 0 && (
          <button className="button quiet" onClick={() => void share()}>
            {words.sharePodium()}
          </button>
        )}
      </div>
    </section>
  );
}

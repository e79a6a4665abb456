import { Link } from 'react-router-dom';
import { isOver, standingsOf, type Cup } from '../../../formats/cup';
import { pictureView } from '../../../stage/art';
import { atScale, type Ctx } from '../../../stage/sprites';
import { download } from '../../base/files';
import { formatDate } from '../../base/format';
import { PictureCanvas } from '../../field/scenes';
import { describeWinners, useEntrantNames } from './entrants';
import { podiumPicture } from './podium-picture';

const NO_LOOK = {};

export function Podium({ cup }: { cup: Cup }) {
  const nameOf = useEntrantNames();
  const words = describeWinners(cup, nameOf);
  const top = standingsOf(cup)
    .slice(0, 3)
    .map((standing) => ({ ...standing, name: nameOf(standing.entrant) }));
  const picture = podiumPicture(top, formatDate(cup.date));

  async function share(): Promise<void> {
    const canvas = new OffscreenCanvas(picture.width * 2, picture.height * 2);
    const ctx = atScale(canvas.getContext('2d') as unknown as Ctx, 2);
    picture.draw(ctx, pictureView(0, NO_LOOK, true));
    const file = new File([await canvas.convertToBlob()], 'highwater-cup.png', { type: 'image/png' });
    // Closing the sheet is reported as an error too.
    if (navigator.canShare?.({ files: [file] })) await navigator.share({ files: [file], text: words }).catch(() => {});
    else download(file, file.name);
  }
  return (
    <section className="stack hand-over">
      <h1>{words}</h1>
      {cup.events.some(isOver) && <PictureCanvas picture={picture} look={NO_LOOK} label={`The podium. ${words}.`} />}
      <div className="row even">
        <Link className="button" to="/cup">
          New cup
        </Link>
        {cup.events.some(isOver) && (
          <button className="button quiet" onClick={() => void share()}>
            Share the podium
          </button>
        )}
      </div>
    </section>
  );
}

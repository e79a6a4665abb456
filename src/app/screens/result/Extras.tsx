import { useRef, type ReactNode } from 'react';
import { Link, useNavigate } from 'react-router-dom';
import { displayName } from '../../../formats/names';
import { isFriend, type Player } from '../../../formats/rows';
import type { Picture } from '../../../runtime/art';
import { download } from '../../base/files';
import { paths } from '../../pages/paths';
import { switchPlayer, useNames, usePlayers } from '../../players/players';
import type { RunProps } from '../../runs/runs';
import { StillScenesButton } from '../../field/scenes';
import type { Sending } from '../../exchange/sending';
import { ShareButtons } from '../../exchange/ShareButtons';
import { SystemButtons } from '../../settings/SystemButtons';
import type { Standing } from '../../../storage/boards';
import { EncoreDoor } from '../../pages/EncoreDoor';
import { More } from '../../ui/More';
import { drawCard } from './card-picture';
import { Stats } from './Figures';
import type { Signing } from './signing';
import { words } from './words';

interface Props extends RunProps {
  picture: Picture;
  boardName: string;
  sending: Sending;
  signing: Signing;
  standing: Standing | undefined;
  children: ReactNode;
}

interface OthersProps {
  question: string;
  /** What a screen reader calls each button. */
  labelOf: (values: { name: string }) => string;
  players: readonly Player[];
  onPick: (player: Player) => void;
}

function Others({ question, labelOf, players, onPick }: OthersProps) {
  return (
    <div className="row" role="group" aria-label={question}>
      <small aria-hidden>{question}</small>
      {players.map((player) => (
        <button
          key={player.id}
          className="chip"
          aria-label={labelOf({ name: displayName(player.name) })}
          onClick={() => onPick(player)}
        >
          <bdi translate="no">{displayName(player.name)}</bdi>
        </button>
      ))}
    </div>
  );
}

/** All that few people want of a result. */
export function Extras({
  info,
  game,
  mode,
  finished: { run },
  picture,
  boardName,
  standing,
  sending,
  signing,
  children,
}: Props) {
  const { row } = run;
  const navigate = useNavigate();
  const themed = useRef<HTMLDetailsElement>(null);
  const name = useNames()(row);
  const players = usePlayers().all;
  const named = players.filter((player) => player.name && player.id !== row.playerId);
  const race = paths.play(info.id, { rival: row.id });

  async function saveCard(): Promise<void> {
    const blob =
      themed.current &&
      (await drawCard({ row, picture, title: info.title, subtitle: boardName, name, themed: themed.current }));
    if (blob) download(blob, `highwater-${info.id}-${row.score}.png`);
  }
  function handOver(player: Player): void {
    switchPlayer(player);
    void navigate(race);
  }
  const link = (to: string, label: string) => (
    <Link className="button quiet" to={to}>
      {label}
    </Link>
  );
  return (
    <More ref={themed}>
      {children}
      <Stats game={game} row={row} standing={standing} />
      {mode.kind !== 'encore' && <EncoreDoor info={info} />}
      <div className="row fill">
        {link(race, words.more.race())}
        {run.replay && link(paths.practice(info.id, { mode: mode.id, run: row.id }), words.more.practise())}
        {mode.kind === 'encore' && link(paths.guide(info.id, mode.id), words.more.howToPlay())}
      </div>
      {/* With nobody else named, the next player is a guest, who can sign their own result. */}
      <Others
        question={words.more.handOver()}
        labelOf={words.more.yourTurn}
        players={named.length > 0 ? named : players.slice(0, 1)}
        onPick={handOver}
      />
      {named.length > 0 && !isFriend(row) && (
        <Others
          question={words.more.giveAway()}
          labelOf={words.more.giveTo}
          players={named}
          onPick={(player) => signing.sign(player.name)}
        />
      )}
      <ShareButtons {...sending} copyLabel={words.more.copyShortLink()} short>
        <button className="button quiet" onClick={() => void saveCard()}>
          {words.more.savePicture()}
        </button>
      </ShareButtons>
      <div role="group" className="row" aria-label={words.more.thisGame()}>
        {row.levelHash || row.difficulty === 'custom'
          ? link(paths.workshop(info.id, row.levelHash ? { tab: 'levels' } : { mode: mode.id }), words.more.workshop())
          : game.menu.levelSelect && link(`${paths.menu(info.id)}/levels`, words.more.levels())}
        <StillScenesButton />
        <SystemButtons />
      </div>
    </More>
  );
}

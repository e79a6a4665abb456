// One stylesheet for the whole app. Tokens and shared parts come first, so that each feature can override them.
import './shell/tokens.css';
import './shell/controls.css';
import './shell/shell.css';
import './hall/hall.css';
import './menu/menu.css';
import './play/hud.css';
import './play/arena.css';
import './play/prompts.css';
import './result/result.css';
import './boards/boards.css';
import './replay/replay.css';
import './daily/daily.css';
import './players/players.css';
import './workshop/workshop.css';

// One stylesheet for the whole app. Tokens and shared parts come first, so that each feature can override them.
import '../ui/tokens.css';
import '../ui/controls.css';
import '../ui/layout.css';
import '../screens/hall/hall.css';
import '../screens/menu/menu.css';
import '../widgets/hud.css';
import '../widgets/field-layout.css';
import '../screens/play/play.css';
import '../screens/result/result.css';
import '../screens/boards/boards.css';
import '../widgets/replay/replay.css';
import '../screens/daily/daily.css';
import '../screens/players/players.css';
import '../screens/workshop/workshop.css';

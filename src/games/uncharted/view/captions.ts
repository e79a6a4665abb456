import { moments } from '../../captions';
import type { Captions } from '../../contract';
import { type Voyage, type VoyageCue, islandAhead, monsterOf } from '../state';
import { words } from '../words';
import { fullName, islandName, shortName } from './names';

export const captions: Captions<Voyage> = {
  moment: moments<Voyage, VoyageCue>({
    crash: ({ by }, state) => words.moments.crash({ by, hearts: state.hearts }),
    stage: words.moments.stage,
    roar: (_, state) =>
      words.moments.roar({
        number: state.level + 2,
        island: islandName(islandAhead(state)),
        monster: fullName(monsterOf(state)),
      }),
    beaten: (_, state) => words.moments.beaten({ name: shortName(monsterOf(state)) }),
    wreck: (_, state) => words.moments.wreck({ island: islandName(islandAhead(state)) }),
    treasure: words.moments.treasure,
  }),
  stage: (index) => words.stage({ number: index + 2 }),
};

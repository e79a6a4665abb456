import { lapOf, type Progress } from '../../../../sim/encore';
import { asksToFinish } from '../../../../sim/offers';
import { moments } from '../../../captions';
import type { Captions } from '../../../contract';
import { nth } from '../../lists';
import { fullName, shortName } from '../../view/names';
import { CAST_OFF } from '../goods';
import { priceOf, purseOf, waresOf } from '../port';
import { type StopKind, seaOf } from '../seas';
import { type Odyssey, type OdysseyCue } from '../state';
import { words } from '../words';

export const seaTitle = (run: Progress, stage?: number): string => words.stages[seaOf(run, stage).id]();

const OFFERS: Readonly<Record<string, { title(): string }>> = words.offers;
export const titleOf = (kind: StopKind): string => OFFERS[`to-${kind}`]?.title() ?? words.beast();

function routeNote({ chart, route }: Odyssey, id: string): string {
  const column = nth(chart, route.length).findIndex(({ kind }) => id === `to-${kind}`);
  return nth(Object.values(words.columns), column)();
}

export const captions: Captions<Odyssey> = {
  moment: moments<Odyssey, OdysseyCue>({
    roar: ({ value }, { stop }) => (value ? words.moments.enraged() : fullName(stop.monster)),
    arrive: (_, { stop }) => titleOf(stop.kind),
    jam: words.moments.jam,
    fled: (_, state) => words.moments.fled({ name: shortName(state.stop.monster) }),
    beaten: (_, state) => words.moments.beaten({ name: shortName(state.stop.monster) }),
    wrecked: words.moments.wrecked,
    crash: ({ by }, state) => words.moments.crash({ by, hull: state.hull }),
  }),
  stage(index, state) {
    const [title, lap] = [seaTitle(state, index), lapOf(state, index)];
    return lap > 0 ? words.lap({ title, lap: lap + 1 }) : title;
  },
  question(state) {
    const { offers, phase, hull, tuning } = state;
    if (phase === 'port') return words.asks.port({ gold: purseOf(state), hull, most: tuning.hull });
    if (phase === 'chart') return words.asks.course();
    return asksToFinish(offers) ? words.asks.finish() : words.asks.prize();
  },
  aside(state, id) {
    if (state.phase === 'chart') return { note: routeNote(state, id) };
    if (state.phase !== 'port') return {};
    if (id !== CAST_OFF.id) return { price: words.asks.costs({ gold: priceOf(state, id) }) };
    return waresOf(state).some((ware) => priceOf(state, ware) > purseOf(state)) ? { note: words.asks.dear() } : {};
  },
};

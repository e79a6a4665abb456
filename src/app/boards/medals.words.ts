import { catalogue } from '../../words/catalogue';

export const words = catalogue({
  marks: { bronze: 'Bronze mark', silver: 'Silver mark', gold: 'Gold mark', tide: 'Tide mark' },
  medals: { bronze: 'Bronze medal', silver: 'Silver medal', gold: 'Gold medal', tide: 'Tide medal' },
});

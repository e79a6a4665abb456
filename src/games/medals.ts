export const MEDALS = ['bronze', 'silver', 'gold', 'tide'] as const;
export type Medal = (typeof MEDALS)[number];

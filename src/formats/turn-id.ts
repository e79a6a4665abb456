// A cup's turn and its run share an id that is known before it is played, so no crash can part them.

export interface TurnPlace {
  cup: string;
  event: number;
  seat: number;
}

export const turnId = ({ cup, event, seat }: TurnPlace): string => `cup-${cup}-${event}-${seat}`;

export function parseTurnId(id: string): TurnPlace | undefined {
  const [, cup, event, seat] = /^cup-([\da-z]+)-(\d)-(\d)$/.exec(id) ?? [];
  return cup ? { cup, event: Number(event), seat: Number(seat) } : undefined;
}

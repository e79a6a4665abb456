/** The bots that can be raced. */
export const BOT_LEVELS = ['novice', 'casual', 'expert'] as const;
export type BotLevel = 'beginner' | (typeof BOT_LEVELS)[number];

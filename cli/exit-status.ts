export const EXIT_STATUS = { fine: 0, badStory: 1, wrongUsage: 2 } as const;

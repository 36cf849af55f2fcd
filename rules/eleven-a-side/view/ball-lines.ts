/** The names of the lines that show where a fumble came loose, and where a punt came down. */
export const BALL_LINES = { fumble: "Fumble", punt: "Punt" } as const;

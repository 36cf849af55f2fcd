/** The most of each thing that a contest can have. Its names, seconds and lanes must also suit the test bench. */
export const CONTEST_LIMITS = {
  contests: 200,
  entrants: 64,
  nameLetters: 24,
  titleLetters: 40,
  seconds: 10,
  tries: 3,
  lanes: 12,
  eighths: 8 * 120,
} as const;

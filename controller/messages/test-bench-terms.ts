/** The test bench's limits and words, which its pages need without its schemas. */

export const BENCH_LIMITS = { mostBases: 12, seconds: { least: 1, most: 10 }, noteLetters: 300 } as const;

export const BENCH_KINDS = ["speed", "push"] as const;

export const SIMULATED_TWEAKS = ["faster", "slower", "left", "right", "stronger"] as const;

/** A base is known by its name, whatever the case of its letters. */
export const baseKeyOf = (name: string): string => name.normalize("NFC").toLowerCase();

export const sameBaseName = (first: string, second: string): boolean => baseKeyOf(first) === baseKeyOf(second);

/** This is the table's `occupation` while the bench is open. */
export const BENCH_IS_OPEN = "The game waits while the test bench is open.";

export const NOT_YOUR_BENCH = "The test bench is for the referee, or for the screen that both coaches share.";

/** Asks the table's page to show the bench. */
export const BENCH_QUERY = "?bench";

export const FIGURES_OF_KIND = {
  speed: ["speedMmPerS", "distanceMm", "driftMm", "turnDeg"],
  push: ["pushMm"],
} as const;

export const FIGURE_NAMES = [...FIGURES_OF_KIND.speed, ...FIGURES_OF_KIND.push] as const;

/** A tweak is judged only with this many clean runs on each side of it. */
export const LEAST_RUNS_TO_COMPARE = 3;

/** The hobby's fastest-player contests run for two seconds. A push needs longer to show a difference. */
export const USUAL_SECONDS = { speed: 2, push: 5 } as const;

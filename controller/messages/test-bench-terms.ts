/** The test bench's limits and words, which its pages need without its schemas. */

export const BENCH_LIMITS = { mostBases: 12, seconds: { least: 1, most: 10 }, noteLetters: 300 } as const;

export const BENCH_KINDS = ["speed", "push"] as const;

export const SIMULATED_TWEAKS = ["faster", "slower", "left", "right", "stronger"] as const;

/** A base is known by its name, whatever the case of its letters. */
export const baseKeyOf = (name: string): string => name.normalize("NFC").toLowerCase();

export const sameBaseName = (first: string, second: string): boolean => baseKeyOf(first) === baseKeyOf(second);

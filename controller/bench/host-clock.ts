/** Milliseconds on a clock that all threads share, which `performance.now()` is not. */
export const sharedMs = (): number => Number(process.hrtime.bigint()) / 1e6;

import RAPIER from "@dimforge/rapier2d-deterministic-compat";

await RAPIER.init();

/** Rapier with its WebAssembly loaded. Its lengths are our millimeters. */
export { RAPIER };

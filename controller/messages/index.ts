/** `buzzref/messages`: the types of what a table or a desk says to its pages, and what a table hears from them. */
export type { Action, Command, Refusal, Reply } from "./commands.js";
export type { DeskEvents } from "./desk-state.js";
export type { GameReport } from "./game-report.js";
export type { MatchFile } from "./league.js";
export type { PageEvents, ServerEvents } from "./socket-events.js";
export type { TableState } from "./table-state.js";

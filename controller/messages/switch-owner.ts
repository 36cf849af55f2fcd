import { SEAT_NAMES, type Seat } from "../../rules/core/seats.js";
import { mayHold } from "../../rules/core/turn.js";
import type { SwitchState } from "./table-state.js";

const ownersInWords = (owners: readonly Seat[]): string =>
  owners.map((seat) => `the ${SEAT_NAMES[seat].toLowerCase()}`).join(" or ");

/** Why these seats may not hold the switch now, or null if they may. */
export const whyNotOwner = (
  seats: readonly Seat[],
  { owners, turn }: Pick<SwitchState, "owners" | "turn">,
): string | null =>
  turn === null || mayHold(seats, owners) ? null : `The switch belongs to ${ownersInWords(owners)} ${turn.occasion}.`;

import type { CloseUpMessage, TableState } from "../../../controller/messages/table-state.js";
import type { Proposal } from "../../../rules/core/events.js";
import { limitsXMmIn } from "../../../rules/core/view.js";
import type { CallFrames } from "../../evidence/call-frame.js";
import { useJson } from "../../shared/client/use-json.js";

/** Fetches the enlarged frames of a call that is under review. They are null until they have come. */
export function useCallFrames(
  { game, view }: TableState,
  call: Proposal,
): Omit<CallFrames, "frames"> & { readonly frames: CallFrames["frames"] | null } {
  const { value: frames } = useJson<CloseUpMessage[]>(`/api/calls/${encodeURIComponent(call.id)}/close-ups`);
  return { call, frames, limitsXMm: limitsXMmIn(view, game.field), laid: game.painted && game.field };
}

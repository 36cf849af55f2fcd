/** call.play: a play or a call in words that name its players by number. */
import type { Field } from "../../../geometry/field.js";
import type { PlayFigures } from "../report.js";
import type { RosterPlayer } from "../rosters.js";
import type { CreditRole } from "./roles.js";

/** What happened. `result` is the kind of a move, and `spot` counts from either goal line. */
export interface Happening extends Pick<PlayFigures, "result" | "pass" | "fumbles"> {
  readonly spot: number | null;
  readonly players: readonly { readonly role: CreditRole; readonly player: RosterPlayer | null }[];
}

type Numbers = Readonly<Partial<Record<CreditRole, string>>>;

const KICKS: Readonly<Partial<Record<string, string>>> = { good: "makes the kick", missed: "misses the kick" };

/** The results that say nothing of a carrier's run. */
const WITHOUT_RUN = ["catch", "catch-runs", "pick", "pick-runs", "incomplete", "throw-away"];

const UNSPOTTED_ENDINGS: Readonly<Partial<Record<string, string>>> = {
  touchdown: "scores",
  touchback: "is down for a touchback",
};

function placeOf(spot: number | null, { lengthYards }: Field): string {
  if (spot === null) return "";
  const yards = Math.min(spot, lengthYards - spot);
  return yards <= 0 ? " in the end zone" : ` at the ${Math.max(1, Math.round(yards))}`;
}

function passIn({ pass }: Happening, { passer, receiver, interceptor }: Numbers): string | undefined {
  if (pass === "incomplete") return passer && `${passer} throws incomplete`;
  if (pass === "complete" && passer === undefined) return receiver && `${receiver} makes the catch`;
  if (pass === "complete") return `${passer} ${receiver === undefined ? "completes a pass" : `passes to ${receiver}`}`;
  if (pass !== "intercepted") return undefined;
  if (passer === undefined) return interceptor && `${interceptor} intercepts the pass`;
  return `${passer} is intercepted${interceptor === undefined ? "" : ` by ${interceptor}`}`;
}

function runIn({ result, pass }: Happening, numbers: Numbers, place: string): string | undefined {
  const { passer, rusher, receiver, returner, interceptor, recoverer, tackler } = numbers;
  const carrier =
    recoverer ?? interceptor ?? receiver ?? returner ?? rusher ?? (pass === "sacked" ? passer : undefined);
  if (carrier === undefined) return tackler && `${tackler} makes the ${pass === "sacked" ? "sack" : "tackle"}${place}`;
  const by = tackler === undefined ? "" : ` by ${tackler}`;
  if (pass === "sacked") return `${carrier} is sacked${by}${place}`;
  if (result === "tackle" || by !== "") return `${carrier} is tackled${by}${place}`;
  return `${carrier} ${UNSPOTTED_ENDINGS[result] ?? `${result === "out-of-bounds" ? "goes out" : "is down"}${place}`}`;
}

/** Returns sentences such as "22 is tackled by 54 at the 43.", or null if no player is known. */
export function inNumbers(happening: Happening, field: Field): string | null {
  const { result, pass, spot, players } = happening;
  const numbers: Numbers = Object.fromEntries(
    players.flatMap(({ role, player }) => (player ? [[role, player.number]] : [])),
  );
  const place = pass === "incomplete" ? "" : placeOf(spot, field);
  const kick = numbers.kicker && `${numbers.kicker} ${KICKS[result] ?? "punts"}`;
  const thrown = passIn(happening, numbers);
  const recovery = numbers.recoverer && `${numbers.recoverer} recovers the fumble`;
  const told = WITHOUT_RUN.includes(result)
    ? [thrown && thrown + place]
    : [kick, thrown, happening.fumbles === undefined ? runIn(happening, numbers, place) : recovery];
  const sentences = told.filter((sentence) => sentence !== undefined);
  return sentences.length === 0 ? null : `${sentences.join(". ")}.`;
}

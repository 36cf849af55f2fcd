/** How people ruled on the camera's calls and on each other's claims. */
import type { Authority, Question } from "../core/events.js";
import type { Settlement } from "../core/game.js";
import { moveInWords, type Wording } from "../core/move-words.js";
import { fateOf } from "../core/play-by-play.js";
import { termFor } from "../core/rulebook.js";

type Fate = ReturnType<typeof fateOf>;

/** A settled question. An open question may be veiled, so it is never listed. */
export interface Ruling {
  readonly id: string;
  /** The ruling's line on the score sheet, or null while its play is under way. */
  readonly line: number | null;
  readonly source: Question["source"];
  /** What was claimed at first, and what stands, in words. */
  readonly claimed: string;
  readonly outcome: string;
  readonly fate: Fate;
  readonly by: Authority;
  readonly bystander: string | null;
  /** The id of the rule that the referee or the bystander cited, if he cited one. */
  readonly cites?: string;
  /** Whether the coaches differed or one was unsure, even if they then came to agree. */
  readonly wasDisputed: boolean;
  /** The run of the board that the ruling is about, and the moment by the camera's clock. */
  readonly run: string | null;
  readonly seconds: number | null;
  readonly camera: {
    readonly rule: string;
    readonly certainty: "clear" | "unclear";
    readonly reason: string | null;
    readonly marginMm: number | null;
    readonly uncertaintyMm: number | null;
  } | null;
}

export interface RulingCounts extends Readonly<Record<Fate, number>> {
  readonly total: number;
}

/** `all` is the sum of the others. */
export type TallyByAuthority = Readonly<Record<Authority | "all", RulingCounts>>;

export interface Agreement {
  readonly clear: TallyByAuthority;
  readonly unclear: TallyByAuthority;
  readonly challenges: TallyByAuthority;
}

export interface RulingContext extends Pick<Ruling, "line" | "wasDisputed" | "run"> {
  readonly wording: Wording;
}

export function rulingOf(settlement: Settlement, { wording, line, wasDisputed, run }: RulingContext): Ruling {
  const { question, upheld, by, bystander, cites } = settlement;
  const { id, source, first, call, moment } = question;
  return {
    id,
    line,
    source,
    claimed: moveInWords(wording, first),
    outcome: upheld === null ? termFor(wording.vocabulary, first.kind).denial : moveInWords(wording, upheld),
    fate: fateOf(settlement),
    by,
    bystander,
    ...(cites && { cites }),
    wasDisputed,
    run: moment?.run ?? run,
    seconds: moment?.seconds ?? null,
    camera: call && {
      rule: call.rule,
      certainty: call.certainty,
      reason: call.reason,
      marginMm: call.marginMm,
      uncertaintyMm: call.uncertaintyMm,
    },
  };
}

function tallied(rulings: readonly Ruling[]): TallyByAuthority {
  const of = (authority?: Authority): RulingCounts => {
    const own = rulings.filter(({ by }) => by === (authority ?? by));
    const count = (wanted: Fate): number => own.filter(({ fate }) => fate === wanted).length;
    return { total: own.length, upheld: count("upheld"), changed: count("changed"), overruled: count("overruled") };
  };
  return {
    all: of(),
    coaches: of("coaches"),
    referee: of("referee"),
    bystander: of("bystander"),
    nobody: of("nobody"),
  };
}

export const agreementOf = (rulings: readonly Ruling[]): Agreement => ({
  clear: tallied(rulings.filter(({ camera }) => camera?.certainty === "clear")),
  unclear: tallied(rulings.filter(({ camera }) => camera?.certainty === "unclear")),
  challenges: tallied(rulings.filter(({ source }) => source === "challenge")),
});

/** Whether a ruling was a dispute, a challenge, or a clear call that did not stand as the camera made it. */
export const isContested = ({ wasDisputed, source, camera, fate }: Ruling): boolean =>
  wasDisputed || source === "challenge" || (camera?.certainty === "clear" && fate !== "upheld");

import type { GameEvent, Proposal } from "./events.js";
import type { Game, PlaySoFar } from "./game.js";
import { standingOf, type Answer } from "./plef.js";
import type { Rulebook } from "./rulebook.js";
import type { Coach } from "./seats.js";

/** Something that a person decides while the board is off. */
export type Decision =
  | { readonly type: "answer"; readonly callId: string; readonly coach: Coach; readonly answer: Answer }
  | { readonly type: "rule"; readonly callId: string; readonly upheld: boolean }
  | { readonly type: "end-play"; readonly kind: string; readonly spot: number }
  | { readonly type: "next-play" };

export type Outcome = { readonly events: readonly GameEvent[] } | { readonly refusal: string };

function settle(game: Game, play: PlaySoFar, upheld: boolean, by: "coaches" | "referee", rules: Rulebook): GameEvent[] {
  const [call, ...later] = play.waiting;
  const ends = upheld && rules.endsPlay(call);
  const isMoot = (other: Proposal): boolean => ends || (upheld && other.rule === call.rule);
  const settled: GameEvent = {
    type: "settled",
    callId: call.id,
    upheld,
    by,
    moot: later.filter(isMoot).map(({ id }) => id),
  };
  if (!ends) return [settled];
  return [settled, { type: "play-ended", result: rules.resultOf(call.kind, call.spot, play.snap, game.field) }];
}

function review(game: Game, decision: Extract<Decision, { callId: string }>, rules: Rulebook): Outcome {
  const { play } = game;
  if (play?.waiting.at(0)?.id !== decision.callId) return { refusal: "That call is not the one under review." };
  if (decision.type === "rule") {
    return standingOf(play.answers) === "disputed"
      ? { events: settle(game, play, decision.upheld, "referee", rules) }
      : { refusal: "The coaches answer first. The referee rules only if they differ or one is unsure." };
  }
  const { callId, coach, answer } = decision;
  if (play.answers[coach] === answer) return { events: [] };
  const answered: GameEvent = { type: "answered", callId, coach, answer };
  const standing = standingOf({ ...play.answers, [coach]: answer });
  if (standing === "waiting" || standing === "disputed") return { events: [answered] };
  return { events: [answered, ...settle(game, play, standing === "upheld", "coaches", rules)] };
}

function endPlay({ phase, play, field }: Game, kind: string, spot: number, rules: Rulebook): Outcome {
  if (phase !== "paused" || play === null) {
    return { refusal: "A result can be entered only while a play is stopped with no call left to settle." };
  }
  if (!rules.vocabulary.enteredResults.includes(kind)) return { refusal: "The rulebook has no such result." };
  if (spot < -field.endZoneYards || spot > field.lengthYards + field.endZoneYards) {
    return { refusal: "That spot is off the field." };
  }
  return { events: [{ type: "play-ended", result: rules.resultOf(kind, spot, play.snap, field) }] };
}

/** Judges a decision once, giving the events that record its outcome or the reason that it cannot be made now. */
export function decide(game: Game, decision: Decision, rules: Rulebook): Outcome {
  switch (decision.type) {
    case "answer":
    case "rule":
      return review(game, decision, rules);
    case "end-play":
      return endPlay(game, decision.kind, decision.spot, rules);
    case "next-play":
      return game.phase === "dead" ? { events: [{ type: "next-play" }] } : { refusal: "This play is not over yet." };
  }
}

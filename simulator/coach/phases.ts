/** What a coach does in each phase while the board is off. Null means that he waits. */
import { onBoard } from "../../geometry/pose.js";
import type { Phase } from "../../rules/eleven-a-side/position.js";
import type { Move } from "../../rules/core/move.js";
import { PERIOD_NAMES } from "../../rules/core/report.js";
import { opponentOf } from "../../rules/core/seats.js";
import type { HandWork } from "../hand-work.js";
import { converging, daylightDeg, freeRunMm, placementWork, turnedPlayer } from "./aiming.js";
import { flickedPass, kickAtGoal, onsideKick } from "./flicks.js";
import { kickWanted, playCall, wantsOnside, wantsTimeout, wantsTouchback, wantsTwoPoints } from "./game-plan.js";
import type { PlayCall } from "./game-plan.js";
import { backsOf, defenseAudibles, isOffside, lineWork, offenseAudibles, offenseWork } from "./lining-up.js";
import { OPEN_PLAY_HANDLERS } from "./open-plays.js";
import { atTheStop, stickWork } from "./passing.js";
import { prefersThePlay } from "./penalties.js";
import {
  hands,
  hasBall,
  isOpponentSet,
  moveIntent,
  offerOf,
  playersOf,
  trackOf,
  type Intent,
  type CoachView,
} from "./coach-view.js";
import type { CoachSituation } from "./tactics.js";

/** What he keeps in mind from one phase of a play to the next. */
export interface Memory {
  call: PlayCall;
  wasOffense: boolean;
  wasLastDown: boolean;
  claims: Move[];
  audibles: number;
  /** Where his onside kick came to rest. */
  looseBall: HandWork | null;
  /** Whether he stopped the board to down the ball. */
  hasGivenUp: boolean;
}

interface CoachContext extends CoachSituation {
  readonly memory: Memory;
}

type PhaseHandler = (context: CoachContext) => Intent | null;

const AUDIBLE_CHANCE = 0.25;
/** How many players turn toward a loose ball, or a carrier. */
const CONVERGING = 4;
const PICK_UP: HandWork = { kind: "ball", pose: null };

const timeout = (table: CoachView): Intent | null => (wantsTimeout(table) ? moveIntent(table, "timeout") : null);

/** Until the camera shows his side in a legal formation, it is still looking at the last play. */
function isLinedUp({ table, acted, isOutOfPatience }: CoachContext): boolean {
  const ours = playersOf(table, "ours").map(({ id }) => id);
  const isFaulty = table.view.faults.some(({ bases }) => bases.some((id) => ours.includes(id)));
  return acted > 0 || isOutOfPatience || (ours.length > 0 && !isFaulty);
}

const toss: PhaseHandler = ({ table, random, tossWinners }) => {
  const winner = table.view.scoreboard.period === PERIOD_NAMES.overtime ? tossWinners.overtime : tossWinners.first;
  const isFirst = table.view.scoreboard.period !== PERIOD_NAMES.overtime;
  if (offerOf(table, "receive") === undefined)
    return offerOf(table, "defend-left") ? moveIntent(table, random.pick(["defend-left", "defend-right"])) : null;
  const hasWinnerDeferred = !table.view.offers.some(({ move }) => move.kind === "receive" && move.coach === winner);
  if (winner !== table.side) return hasWinnerDeferred ? moveIntent(table, "receive") : null;
  return isFirst && random.chance(0.25)
    ? (moveIntent(table, "defer") ?? moveIntent(table, "kick"))
    : moveIntent(table, "receive");
};

const kickoff: PhaseHandler = (context) => {
  const { table, random } = context;
  const isDeep = table.view.scoreboard.situation === "Kickoff";
  // A kickoff that is not returned is the kickers' move, and nobody says "set".
  const unreturned = hasBall(table) ? null : moveIntent(table, "touchback");
  if (offerOf(table, "set") === undefined && unreturned === null) return null;
  if (isDeep && offerOf(table, "onside") !== undefined && wantsOnside(table)) return moveIntent(table, "onside");
  if (unreturned !== null) return unreturned;
  // The receivers wait to see what kind of kick it is.
  if (!isLinedUp(context) || (hasBall(table) && !isOpponentSet(table))) return null;
  const touchback = hasBall(table) && wantsTouchback(table, random) ? moveIntent(table, "touchback") : null;
  return touchback ?? timeout(table) ?? moveIntent(table, "set");
};

/** onside.live: the kicker lays the ball where it stopped, and each side turns toward it. */
const onside: PhaseHandler = ({ table, memory, random, acted }) => {
  const { ball } = table.scene;
  if (offerOf(table, "onside-rests") !== undefined) {
    if (hasBall(table)) return null;
    const { kind, spot, ball: looseBall } = onsideKick(table, random);
    memory.looseBall = looseBall;
    return moveIntent(table, kind, { spot });
  }
  const { looseBall } = memory;
  if (offerOf(table, "set") === undefined) return null;
  if (looseBall?.kind === "ball" && looseBall.pose !== null && acted === 0)
    return hands([looseBall, ...converging(table, looseBall.pose, CONVERGING, random)]);
  if (hasBall(table) && !isOpponentSet(table)) return null;
  return (
    (ball && acted === 0 ? hands(converging(table, ball.pose, CONVERGING, random)) : null) ?? moveIntent(table, "set")
  );
};

const setup: PhaseHandler = (context) => {
  const { table, memory, random, acted } = context;
  if (offerOf(table, "set") === undefined || !isLinedUp(context)) return null;
  if (acted > 0) return moveIntent(table, "set");
  const kick = hasBall(table) ? kickWanted(table) : null;
  const instead = timeout(table) ?? (kick && moveIntent(table, kick));
  if (instead !== null) return instead;
  if (hasBall(table)) memory.call = playCall(table, random);
  const work = [...(hasBall(table) ? offenseWork(table, memory.call, random) : []), ...lineWork(table, random)];
  return hands(work) ?? moveIntent(table, "set");
};

const call: PhaseHandler = ({ table, memory }) => {
  if (!hasBall(table)) return null;
  if (memory.call === "pass") return moveIntent(table, "pass");
  const others = (id: string): typeof table.scene.tracks => table.scene.tracks.filter((track) => track.id !== id);
  const back = backsOf(table)
    .map((each) => ({ id: each.id, runMm: freeRunMm(table, each, others(each.id)) }))
    .sort((a, b) => b.runMm - a.runMm)
    .at(0);
  return memory.call === "handoff" && back !== undefined
    ? moveIntent(table, "handoff", { player: back.id })
    : moveIntent(table, "quarterback-run");
};

const audibles: PhaseHandler = (context) => {
  const { table, memory, random, acted } = context;
  if (acted === 0 && playersOf(table, "theirs").some((player) => isOffside(table, player)))
    return moveIntent(table, "offside", { coach: opponentOf(table.side) });
  if (offerOf(table, "audibles-done") !== undefined)
    return (acted === 0 ? hands(defenseAudibles(table, random)) : null) ?? moveIntent(table, "audibles-done");
  if (offerOf(table, "audibled") === undefined) return null;
  if (acted > 0) return memory.audibles > 0 ? moveIntent(table, "audibled", { count: memory.audibles }) : call(context);
  const work = random.chance(AUDIBLE_CHANCE) ? offenseAudibles(table, random) : [];
  memory.audibles = work.length;
  // Even with no audible he takes a moment, in which the defense can flag him.
  return { kind: "hands", work };
};

/** ps.place, ps.run */
const place: PhaseHandler = ({ table, random, acted }) => {
  const { ball } = table.scene;
  if (offerOf(table, "set") === undefined) return null;
  if (hasBall(table))
    return acted > 0 ? moveIntent(table, "set") : (hands(stickWork(table)) ?? moveIntent(table, "incomplete"));
  if (!isOpponentSet(table)) return null;
  return (
    (ball && acted === 0 ? hands(converging(table, ball.pose, CONVERGING, random)) : null) ?? moveIntent(table, "set")
  );
};

/** ttqb.after, pick.return: the carrier turns to daylight, and then his opponents turn to cut him off. */
const pivots: PhaseHandler = ({ table, random, acted }) => {
  const carrier = trackOf(table, table.view.carrier);
  if (offerOf(table, "set") === undefined || !(hasBall(table) || isOpponentSet(table))) return null;
  if (acted > 0 || carrier === undefined) return moveIntent(table, "set");
  const work = hasBall(table)
    ? placementWork(table, [turnedPlayer(carrier, daylightDeg(table, carrier))])
    : converging(table, onBoard(carrier.pose, 2 * carrier.outline.lengthMm, 0), CONVERGING, random);
  return hands(table.scene.ball ? [PICK_UP, ...work] : work) ?? moveIntent(table, "set");
};

/** Where the board cannot be run, the side with the ball calls the play again, or ends it. */
const running =
  (ending: string): PhaseHandler =>
  (context) => {
    const { table, memory, acted, isOutOfPatience } = context;
    const isCarried = table.view.phase === "carry" || table.view.phase === "snap";
    const isBlocked = isOutOfPatience && (table.turn === null || table.turn.blockers.length > 0);
    if (hasBall(table) && isBlocked)
      return table.view.betweenPlays && isCarried
        ? (call(context) ?? moveIntent(table, "punt-dead"))
        : (moveIntent(table, ending) ?? moveIntent(table, "nobody-recovers"));
    if (hasBall(table) && memory.hasGivenUp && offerOf(table, "downed")) return moveIntent(table, "downed");
    // ps.catch: the ball comes off the board before its catcher runs on.
    if (isCarried && table.scene.ball && acted === 0 && table.switch === "ready") return hands([PICK_UP]);
    return table.switch === "ready" ? { kind: "press" } : null;
  };

export const PHASE_HANDLERS: Readonly<Record<Phase, PhaseHandler>> = {
  ...OPEN_PLAY_HANDLERS,
  toss,
  kickoff,
  onside,
  scramble: running("recovered"),
  setup,
  fieldgoal: ({ table, random }) => (hasBall(table) ? kickAtGoal(table, random) : null),
  audibles,
  call,
  snap: running("downed"),
  decide: ({ table, random, acted }) => (hasBall(table) ? atTheStop(table, acted > 0, random) : null),
  throw: ({ table, random }) => (hasBall(table) ? flickedPass(table, random) : null),
  place,
  flight: running("incomplete"),
  pivots,
  carry: running("downed"),
  dead: ({ table, memory }) => moveIntent(table, prefersThePlay(table, memory) ? "decline" : "accept"),
  try: ({ table, random }) =>
    !hasBall(table)
      ? null
      : wantsTwoPoints(table, random)
        ? moveIntent(table, "go-for-two")
        : kickAtGoal(table, random),
  break: ({ table }) => moveIntent(table, "second-half"),
  final: () => null,
};

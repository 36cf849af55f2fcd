/** What each phase says to the coaches: a headline, and what to do. */
import { termFor } from "../../core/rulebook.js";
import { yardLineName } from "../../core/scrimmage.js";
import { boardOf } from "../roles.js";
import { foulsInWords, penalized, recorded } from "../ending.js";
import { FIELD_GOAL } from "../game/kicks.js";
import { isSuddenDeath } from "../game/standing.js";
import { KITS } from "../kits.js";
import { kickoffLinesOf } from "../lineup/kickoff.js";
import { audiblesSeen, isUnreturnedKickoff, MAX_AUDIBLES } from "../moves/getting-set.js";
import { leagueRulesOf } from "../open/league-rules.js";
import { isSnapped, type Now, type Phase } from "../position.js";
import { downName, resultOf, yardsName } from "../score-sheet.js";
import { attackingOf, ballOf, defenseOf, holderOf, offenseOf, scrimmageYards, termsOf } from "../sides.js";
import { pivotsAtStop } from "../stops.js";
import { vocabulary } from "../vocabulary.js";
import { OPEN_PLAY_WORDS, stopsInWords, type Words } from "./play-words.js";

const CARRIED_BY = {
  snap: "Quarterback run",
  handoff: "Handoff",
  keep: "Keeper",
  "forced-keep": "He must keep it",
  pitch: "Pitch",
  kick: "Kick return",
  throw: "Pass",
  catch: "Run after the catch",
  interception: "Interception return",
  punt: "Punt return",
  recovery: "Run after the recovery",
} as const;

const PASSING_TOOLS = { either: "a stick or the TTQB", sticks: "a stick", "the passer": "the TTQB" } as const;

const offense = (now: Now): string => now.teams[offenseOf(now)];
const defense = (now: Now): string => now.teams[defenseOf(now)];

function goingFrom(now: Now): string {
  const { lineOfScrimmage, attacking } = ballOf(now);
  const wearing = now.position.kits === undefined && now.settings.markers.darkOffense ? "" : KITS.wearing(now);
  return `${offense(now)}${wearing} from ${yardLineName(lineOfScrimmage, attacking, now.field)}, going ${attacking}.`;
}

const howToCall = (now: Now): string => (boardOf(now) === null ? "Call the play." : "Tap the carrier, or call a pass.");

function ofToss({ position: { huddle, standing }, settings, teams }: Now): Words {
  if (huddle.toss !== null) return ["Choose ends", "The side that kicks picks the end to defend."];
  const length = isSuddenDeath(standing) ? "The first score wins" : "A whole period is played";
  if (standing.period === "overtime") return ["Overtime toss", `${length}, and the ends stay as they are.`];
  if (standing.chooser !== undefined)
    return ["Kick or receive", `${teams[standing.chooser]} deferred, and will choose for the second half.`];
  const { toss, weight } = leagueRulesOf(settings);
  const choices = toss.mayDefer ? "kicks, receives or defers" : "kicks or receives";
  const limit = weight.mostGrams > 0 ? ` A figure with its base may weigh ${weight.mostGrams} g at most.` : "";
  return ["The toss", `The challenger calls it in the air, and the winner ${choices}.${limit}`];
}

function ofKickoff(now: Now): Words {
  const going = `${offense(now)} to receive${KITS.wearing(now)}, going ${ballOf(now).attacking}.`;
  if (now.position.huddle.onside)
    return [`${defense(now)} to kick onside`, `${going} Each side lines up on or behind its 40.`];
  const { receivers, kickers } = kickoffLinesOf(termsOf(now));
  const places = leagueRulesOf(now.settings).strict.formations
    ? "The kickers pick the returner's spot on the goal line."
    : `They line up behind their ${receivers}, and the kickers behind their own ${kickers}. The deepest receiver has the ball.`;
  if (isUnreturnedKickoff(now)) return [`${offense(now)} to receive`, "Kickoffs are not returned, so nobody lines up."];
  return [`${defense(now)} to kick off`, `${going} ${places}`];
}

function ofAudibles(now: Now): Words {
  const { audibles } = now.position.huddle;
  if (audibles !== null) return ["Defense's audibles", `${defense(now)} may pivot ${audibles}.`];
  const seen = audiblesSeen(now) > 0 ? ` The camera has seen ${audiblesSeen(now)}.` : "";
  return [
    "Audibles, or the call",
    `${offense(now)} may pivot up to ${MAX_AUDIBLES}, never a lineman.${seen} ${howToCall(now)}`,
  ];
}

function ofCarry(now: Now): Words {
  const { play, standing } = now.position;
  const name = play?.type === "pass" && play.by === "snap" ? "Pass" : CARRIED_BY[play?.by ?? "snap"];
  const going = `${now.teams[holderOf(now)]} ball, going ${attackingOf(standing, holderOf(now))}.`;
  const isFirst = !isSnapped(now) && play?.type !== "kickoff" && play?.type !== "punt";
  const stop = stopsInWords(now) || (now.position.phase === "snap" ? " Let go for his one stop." : "");
  return [name, `${isFirst ? goingFrom(now) : going}${stop}`];
}

function ofDecide(now: Now): Words {
  const { play } = now.position;
  if (play?.touchedLine === true) return ["He must keep it", "The quarterback has touched the line of scrimmage."];
  if (play?.type === "run")
    return ["Keep or pitch", pivotsAtStop(now) > 0 ? "Pivots come after his choice." : "Nobody may be pivoted."];
  const tool = PASSING_TOOLS[leagueRulesOf(now.settings).passing.with];
  return ["Throw or keep", `Picking up ${tool} commits the offense to it.`];
}

function ofPlace({ position: { play }, settings }: Now): Words {
  const then = "Pivot the receiver, lay the ball at the stick's end, then pivot unengaged defenders.";
  const stick = play?.target?.stick;
  if (stick === undefined)
    return ["Place the ball", `Helmet to helmet: red to 20 yards, white to 40, then blue. ${then}`];
  return [
    `${stick[0].toUpperCase()}${stick.slice(1)} stick`,
    `It is ${settings.sticks[`${stick}Mm`]} mm long. ${then}`,
  ];
}

function ofChase(now: Now, headline: string): Words {
  const unseen =
    boardOf(now) !== null && !now.scene?.ball ? " The camera does not see the ball, so it will make no call." : "";
  return [headline, `The first base to touch the ball has it.${unseen}`];
}

function ofDead(now: Now): Words {
  const { ending } = now.position;
  if (ending === null) return ["Flag", ""];
  const [accepted, declined] = [penalized, recorded].map((answer) => {
    const { standing } = answer(now, ending).position;
    const { next, score } = standing;
    if (next.kind === "down")
      return `${now.teams[next.offense]}, ${downName(standing, now) ?? ""} at ${yardsName(now, next.ballOn)}`;
    return `${next.kind === "try" || next.kind === "kickoff" ? `a ${next.kind}` : "the period ends"}, at ${score.home}–${score.visitor}`;
  });
  const stands =
    ending.dead === null
      ? ""
      : `${termFor(vocabulary, resultOf(now, ending.kind, ending.dead)).name.toLowerCase()}, then `;
  return [foulsInWords(now), `Accepted: ${accepted}. Declined: ${stands}${declined}.`];
}

function ofFinal({ position: { standing }, teams }: Now): Words {
  const { next, score } = standing;
  const winner = next.kind === "final" ? next.winner : null;
  const line = `${teams.home} ${score.home}, ${teams.visitor} ${score.visitor}.`;
  return [winner === null ? "A tie" : `Winner: ${teams[winner]}`, line];
}

const WORDS: Readonly<Record<Phase, (now: Now) => Words>> = {
  ...OPEN_PLAY_WORDS,
  toss: ofToss,
  kickoff: ofKickoff,
  onside: ({ position: { play } }) =>
    play?.looseSpot === null
      ? ["One kick", "It must travel 10 to 30 yards, and stay in bounds."]
      : ["Live ball", "Swap in the pass ball and lift the TTQB. The receivers pivot, then the kickers."],
  scramble: (now) => ofChase(now, "Loose ball"),
  setup: (now) => ["Line up", goingFrom(now)],
  fieldgoal(now) {
    const kickerYards = scrimmageYards(now) - FIELD_GOAL.behindLineYards;
    return ["Field goal", `The kicker's front goes on ${yardsName(now, kickerYards)}, midway between the sidelines.`];
  },
  audibles: ofAudibles,
  call: (now) => ["The call", howToCall(now)],
  snap: ofCarry,
  decide: ofDecide,
  throw: () => [
    "Throw with the TTQB",
    "The target takes the receiver's place. The first thing that the ball hits decides.",
  ],
  place: ofPlace,
  flight: (now) => ofChase(now, "Pass in the air"),
  pivots: (now) => [
    "Pivots",
    `${now.teams[holderOf(now)]} may pivot the carrier only. Then unengaged opponents pivot.`,
  ],
  carry: ofCarry,
  dead: ofDead,
  try: (now) => [`Try for ${offense(now)}`, "Kick from the 10 for one point, or run a play from the 2 for two."],
  break: ({ position: { standing }, teams }) => [
    "Halftime",
    standing.chooser === undefined
      ? `Change ends. ${teams[standing.openingReceiver ?? "home"]} to kick off.`
      : `Change ends. ${teams[standing.chooser]} to choose.`,
  ],
  final: ofFinal,
};

export function wordsOf(now: Now): Words {
  const { phase, fouls, play } = now.position;
  const [headline, detail] = WORDS[phase](now);
  const flags = fouls.length > 0 && phase !== "dead" ? ` Flag: ${foulsInWords(now)}.` : "";
  const blind = play?.blind === true && now.scene !== null ? " The camera makes no more calls in this play." : "";
  return [headline, `${detail}${flags}${blind}`];
}

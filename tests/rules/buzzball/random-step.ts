/** One random choice from what people are offered, and what must hold after it. */
import { expect } from "vitest";
import type { Field } from "../../../geometry/field.js";
import type { Move, Offer } from "../../../rules/core/move.js";
import { COACHES, SEATS } from "../../../rules/core/seats.js";
import type { Random } from "../../../simulator/random.js";
import { KICKOFF, SCRIMMAGE, type Match, type Places } from "./match.js";

/** These end a game or leave it, so a walk would seldom get far. */
const AVOIDED = ["practice", "conduct"];

function moveFor({ move, asks = {} }: Offer, field: Field, random: Random): Move {
  const { lengthYards, endZoneYards } = field;
  const anywhere = random.between(-endZoneYards, lengthYards + endZoneYards);
  return {
    ...move,
    ...(asks.player?.among.length && { player: random.pick(asks.player.among), insist: random.chance(0.3) }),
    ...(asks.spot !== undefined && { spot: random.pick([asks.spot, asks.spot, anywhere, 0, lengthYards]) }),
    ...(asks.yards !== undefined && { yards: 1 + random.index(30) }),
    ...(asks.coach && { coach: random.pick(COACHES) }),
  };
}

export function step(match: Match, random: Random): void {
  const { view, scorekeeper, game } = match;
  const offers = view.offers.filter(({ move }) => !AVOIDED.includes(move.kind));
  const usual = offers.filter(({ place }) => typeof place === "string");
  const offer = () => random.pick(usual.length > 0 && random.chance(0.8) ? usual : offers);
  const seats = random.chance(0.7) ? COACHES : [random.pick(SEATS)];
  const places: Places = view.scoreboard.situation === "Kickoff" ? KICKOFF : SCRIMMAGE;
  if (view.betweenPlays) match.lineUp(places);

  if (random.chance(0.02) && match.shown.undo !== null) match.undo();
  else if (random.chance(0.02)) match.restart();
  else if (game.questions.length > 0) {
    const answer = random.pick(["agree", "agree", "agree", "disagree", "unsure"] as const);
    if (random.chance(0.2) && offers.length > 0)
      match.send({ type: "counter", ...match.aboutCall, move: moveFor(offer(), game.field, random) }, seats);
    else if (!match.send({ type: "rule", ...match.aboutCall, upheld: random.chance(0.7) }, ["referee"]).ok)
      match.send({ type: "answer", ...match.aboutCall, answer }, seats);
  } else if (scorekeeper.turn?.blockers.length === 0 && random.chance(0.6)) {
    const runner = view.carrier !== null && view.carrier in places ? view.carrier : "d0";
    match.lineUp(places).run([0.4, { [runner]: [random.between(-20, 20), random.between(-100, 100)] }]);
  } else match.send({ type: "move", move: moveFor(offer(), game.field, random) }, seats);
}

export function expectSound({ board, view, game, scorekeeper }: Match): void {
  expect(JSON.stringify(view)).not.toMatch(/NaN|undefined|Infinity/);
  expect(game.sheet.at(-1)?.summary ?? "").not.toMatch(/NaN|undefined|null|Infinity/);
  expect(board.playsLeft ?? 0).toBeGreaterThanOrEqual(0);
  expect(Math.min(...Object.values(board.timeouts ?? {}))).toBeGreaterThanOrEqual(0);
  if (view.phase === "setup")
    expect(Math.abs(2 * view.ball.lineOfScrimmage - game.field.lengthYards)).toBeLessThan(game.field.lengthYards);
  if (game.questions.length > 0) expect(scorekeeper.turn).toBeNull();
  const scores = game.sheet.flatMap(({ play }) => play?.scores ?? []);
  const pointsOf = (side: string) => scores.reduce((sum, { coach, points }) => sum + (coach === side ? points : 0), 0);
  expect(board.score).toEqual({ home: pointsOf("home"), visitor: pointsOf("visitor") });
}

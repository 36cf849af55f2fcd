import { describe, expect, it } from "vitest";
import type { EventCommand } from "../../competition/tournament/commands.js";
import { BRACKET_STAGES, DEFAULT_EVENT_SETTINGS, DIVISIONS } from "../../competition/tournament/facts.js";
import { nextOf, winnerOf } from "../../competition/tournament/tournament.js";
import { Random } from "../../simulator/random.js";
import { bracketOf, eventOf, LEGAL, TestEvent } from "./event.js";

const line = ({ overview }: TestEvent) =>
  overview.coaches
    .filter(({ number }) => number !== null)
    .map(({ name, number }) => `${number} ${name}`)
    .sort();

describe("inspect.queue", () => {
  it("sends a coach who fails or is not ready to the back, and puts him out at his second failure", () => {
    const event = new TestEvent().enter(3);
    for (const coach of [1, 2, 3]) event.do({ type: "check-in", coach });
    event.inspect(1, false);
    event.do({ type: "not-ready", coach: 2, number: 2 });
    expect(line(event)).toEqual(["3 C3", "4 C1", "5 C2"]);
    expect(event.inspect(1, false)).toEqual(["This is a second failure, so C1 is out of the event."]);
    event.inspect(2, false);
    event.inspect(2);
    expect([1, 2].map((coach) => event.status(coach))).toEqual(["failed", "passed"]);
    expect(() => event.do({ type: "check-in", coach: 1 })).toThrow("has changed");
  });

  it("does not fail a coach twice for one sheet sent from two pages", () => {
    const event = new TestEvent().enter(1);
    event.inspect(1, false);
    expect(() => event.do({ type: "inspect", coach: 1, number: 1, sheet: LEGAL })).toThrow("has changed");
  });

  it("takes back a verdict that was a slip, until he has been drawn", () => {
    const event = eventOf(2).enter(1);
    event.inspect(3, false);
    event.inspect(3, false);
    event.do({ type: "undo-inspection", coach: 3 });
    expect(event.status(3)).toBe("queued");
    event.do({ type: "seed" });
    expect(() => event.do({ type: "undo-inspection", coach: 1 })).toThrow("his inspection stands");
    expect(() => event.do({ type: "remove-entry", coach: 1 })).toThrow("Withdraw him instead");
  });

  it("lets a coach in after the deadline only with a caution, and no name in twice", () => {
    const event = eventOf(1);
    event.do({ type: "open-check-in", isOpen: false });
    const entering = (name: string) => event.do({ type: "enter", entries: [{ name, team: "", prelims: true }] });
    expect(entering("Late")).toEqual([]);
    expect(event.do({ type: "check-in", coach: 2 })).toEqual([expect.stringContaining("extreme cases")]);
    expect(() => entering("c1")).toThrow("c1 is already entered");
  });
});

describe("seed.order", () => {
  it("puts all who played prelims first, by points, and the rest in the order in which they passed", () => {
    const event = new TestEvent().enter(2, false).enter(4).enter(1, false);
    for (const coach of [2, 7, 1, 3, 4, 5, 6]) event.inspect(coach);
    event.do({ type: "draw-round", round: 1 });
    event.set("p1-1", [0, 21]);
    event.set("p1-2", [7, 7]);
    event.do({ type: "seed" });
    expect(event.state.seeds.bracket).toEqual([4, 5, 6, 3, 2, 7, 1]);
  });

  it("pairs the second round by the standings, counts a bye as a win, and eliminates nobody", () => {
    const event = eventOf(5);
    event.do({ type: "draw-round", round: 1 });
    event.playOut().do({ type: "draw-round", round: 2 });
    expect(["p1-3", "p2-1", "p2-2", "p2-3"].map((id) => event.match(id).sides)).toEqual([
      [5, "bye"],
      [1, 3],
      [5, 2],
      [4, "bye"],
    ]);
    event.playOut().do({ type: "seed" });
    expect(event.overview.standings.map(({ played }) => played)).toEqual([2, 2, 2, 2, 2]);
    expect(event.state.seeds.bracket).toHaveLength(5);
  });

  it("says which games and coaches an early seeding leaves behind", () => {
    const event = eventOf(2, 1).enter(1);
    event.do({ type: "draw-round", round: 1 });
    expect(event.do({ type: "seed" }).slice(1)).toEqual([
      "Not yet through inspection, and so left out of it: C3.",
      "Prelim 1, game 1: C1 against C2 is dropped; it is taken off table 1.",
    ]);
  });

  it("drops the bye of a round that nobody played, and keeps that of one that was begun", () => {
    const event = eventOf(5);
    event.do({ type: "draw-round", round: 1 });
    event.set("p1-1", [7, 0]);
    event.do({ type: "draw-round", round: 2 });
    expect(event.do({ type: "seed" })).toContain("Prelim 2, game 3: a bye for C2 is dropped.");
    expect(event.state.seeds.bracket).toEqual([1, 5, 2, 3, 4]);
    expect(event.overview.standings.map(({ points }) => points)).toEqual([2, 2, 0]);
  });

  it("counts no score for a game that was forfeited at a rig", () => {
    const event = eventOf(2, 1);
    event.do({ type: "draw-round", round: 1 });
    event.report(1, event.ticketAt(1), null, {
      result: { how: "forfeit", score: [21, 0], touchdowns: [3, 0], winner: 1 },
    });
    expect(event.overview.standings).toMatchObject([
      { coach: 2, wins: 1, allowed: 0 },
      { coach: 1, scored: 0 },
    ]);
  });

  it("leaves the bracket alone when a prelim is corrected, and says how the seeds would differ", () => {
    const event = eventOf(2);
    event.do({ type: "draw-round", round: 1 });
    event.playOut().do({ type: "seed" });
    expect(event.set("p1-1", [0, 7]).at(-1)).toContain("These seeds would now differ: C2 1, C1 2.");
    expect(event.state.seeds.bracket).toEqual([1, 2]);
    event.do({ type: "seed" });
    expect(event.state.seeds.bracket).toEqual([2, 1]);
  });
});

describe("game.length", () => {
  it.each([2, 3, 5, 6, 7, 8, 9, 23, 64, 65])(
    "brings %i coaches to a champion in one game fewer, with byes for the best",
    (coaches) => {
      const { champion, matches, coaches: entered } = bracketOf(coaches).playOut().overview;
      const byes = matches.filter(({ result }) => result?.how === "bye");
      expect(champion).toBe(1);
      expect(matches.length - byes.length).toBe(coaches - 1);
      expect(byes.map(({ sides }) => Number(sides[0])).sort((a, b) => a - b)).toEqual(byes.map((_, at) => at + 1));
      expect(entered.slice(0, 3).map(({ place }) => place)).toEqual([1, 2, 3].slice(0, coaches));
    },
  );

  it("allows no tie in the bracket", () => {
    expect(() => bracketOf(2).set("b1-1", [7, 7])).toThrow("cannot end in a tie");
  });
});

describe("a correction", () => {
  it("that keeps the winner changes nothing further", () => {
    const event = bracketOf(4).playOut();
    expect(event.set("b1-1", [14, 3])).toEqual([
      "Semifinal 1: C1 7, C4 0 no longer counts; the result is C1 14, C4 3.",
    ]);
    expect(event.overview.champion).toBe(1);
  });

  it("of the winner shows every later game that it undoes, and changes nothing until it is done", () => {
    const event = bracketOf(8).playOut();
    const before = event.overview;
    const preview = [
      "Quarterfinal 1: C1 7, C8 0 no longer counts; the result is C1 0, C8 7.",
      "Semifinal 1: it becomes C8 against C4; C1 7, C4 0 no longer counts.",
      "Final: it becomes someone yet to be decided against C2; C1 7, C2 0 no longer counts.",
    ];
    expect(
      event.decide({ type: "set-result", match: "b1-1", sides: [1, 8], outcome: { score: [0, 7] } }),
    ).toMatchObject({ cautions: preview });
    expect(event.overview).toEqual(before);
    event.set("b1-1", [0, 7]);
    expect(event.overview).toMatchObject({ champion: null, upNext: ["b2-1"] });
    expect(event.match("b2-2").result).toEqual(before.matches[5].result);
    expect(event.playOut().overview.champion).toBe(2);
  });

  it("takes a later game off its table, whose result then counts for nothing", () => {
    const event = bracketOf(3, 1);
    event.set("b1-2", [7, 0]);
    const old = event.ticketAt(1);
    expect(event.set("b1-2", [0, 7])[1]).toBe("Final: it becomes C1 against C3; it is taken off table 1.");
    event.report(1, old, [0, 21]);
    expect(event.overview.champion).toBeNull();
    expect(() => event.do({ type: "accept-report", game: `${old}-a` })).toThrow("no longer meet");
  });
});

describe("a coach who leaves", () => {
  it("keeps his results, and forfeits each game as it falls due", () => {
    const event = bracketOf(4);
    event.set("b1-1", [7, 0]);
    event.do({ type: "withdraw", coach: 1, note: "" });
    event.set("b1-2", [0, 7]);
    expect(event.overview).toMatchObject({
      champion: 3,
      matches: [{ result: { winner: 0 } }, {}, { result: { how: "absence" } }],
    });
  });

  it("is shown what he forfeits, and has it back if he returns", () => {
    const event = bracketOf(4, 2);
    expect(event.do({ type: "withdraw", coach: 4, note: "" })).toEqual([
      "C4 leaves the event.",
      "Semifinal 1: the result is a win by forfeit for C1; it is taken off table 1.",
    ]);
    event.do({ type: "reinstate", coach: 4 });
    expect(event.overview.matches[0]).toMatchObject({ result: null, table: 1 });
  });

  it("does not reopen a prelim by returning after the seeding", () => {
    const event = eventOf(4, 2);
    event.do({ type: "draw-round", round: 1 });
    event.do({ type: "withdraw", coach: 4, note: "" });
    event.playOut().do({ type: "seed" });
    expect(event.do({ type: "reinstate", coach: 4 })).toEqual([]);
    expect(event.match("p1-2").result).toMatchObject({ how: "absence", winner: 0 });
  });

  it("is said to keep a title that he has won", () => {
    expect(bracketOf(2).playOut().do({ type: "expel", coach: 1, note: "" })).toContain(
      "C1 stays champion unless the final is corrected to a forfeit.",
    );
  });

  it("gives the next opponent a bye if both sides forfeit", () => {
    const event = bracketOf(4);
    event.set("b1-1", { forfeits: [0, 1] });
    expect(event.playOut().overview.champion).toBe(2);
  });

  it("conduct.warn: is warned once, wherever that was, and removed at the second offense", () => {
    const event = eventOf(4, 1);
    event.do({ type: "draw-round", round: 1 });
    const ticket = event.ticketAt(1);
    for (const sequence of [1, 1, 2]) event.report(1, ticket, null, { sequence, warnings: [0, 1] });
    expect(event.status(2)).toBe("passed");
    expect(event.do({ type: "warn", coach: 2, note: "" })[0]).toContain("second offense");
    expect([event.status(2), event.match("p1-1").result?.winner]).toEqual(["removed", 0]);
    event.do({ type: "withdraw-warning", coach: 2 });
    expect([event.status(2), event.match("p1-1").result]).toEqual(["passed", null]);
  });

  it("conduct.warn: has his later prelims back when a table undoes the flag that removed him", () => {
    const event = eventOf(4, 1);
    for (const round of [1, 2]) event.do({ type: "draw-round", round });
    event.do({ type: "warn", coach: 2, note: "" });
    const ticket = event.ticketAt(1);
    const result = { how: "forfeit", score: [0, 0], touchdowns: null, winner: 0 } as const;
    event.report(1, ticket, null, { sequence: 5, warnings: [0, 1], result });
    expect(event.match("p2-2")).toMatchObject({ sides: [2, 4], result: { how: "absence" } });
    event.report(1, ticket, null, { sequence: 6 });
    expect([event.status(2), event.match("p2-2").result]).toEqual(["passed", null]);
  });

  it("conduct.cheat: is removed with no warning, is not seeded, and the hall is not told why", () => {
    const event = eventOf(3);
    event.do({ type: "expel", coach: 1, note: "Weighted bases" });
    event.do({ type: "seed" });
    expect(event.state.seeds.bracket).toEqual([2, 3]);
    expect(JSON.stringify(event.overview)).not.toMatch(/Weighted|cheat|removed/);
  });
});

describe("the tables", () => {
  it("never have one coach at two, and a closed one gives its game to another", () => {
    const event = eventOf(4, 3);
    for (const round of [1, 2]) event.do({ type: "draw-round", round });
    expect(event.overview.matches.map(({ table }) => table)).toEqual([1, 2, null, null]);
    expect(() => event.do({ type: "send", match: "p2-1", table: 3 })).toThrow("at another table");
    event.do({ type: "change-table", table: 1, kind: "rig", isOpen: false });
    expect(event.overview.matches.map(({ table }) => table)).toEqual([3, 2, null, null]);
  });

  it("count a result once, however often it comes, and never from another table", () => {
    const event = bracketOf(4, 2);
    const ticket = event.ticketAt(1);
    event.report(2, ticket, [0, 7]);
    expect(event.match("b1-1").result).toBeNull();
    event.report(1, ticket, [7, 0]);
    const { length } = event.facts;
    for (const sequence of [1, 5]) event.report(1, ticket, [7, 0], { sequence });
    expect(event.facts).toHaveLength(length);
  });

  it("do not lose a game that was finished out of touch, after the desk had moved it", () => {
    const event = bracketOf(2, 2);
    const ticket = event.ticketAt(1);
    event.do({ type: "send", match: "b1-1", table: 2 });
    event.report(1, ticket, [0, 7]);
    expect([event.overview.champion, event.ticketAt(2)]).toEqual([2, ""]);
  });

  it("leave a changed result to the organizer, and an old report does not undo his correction", () => {
    const event = bracketOf(2, 1);
    const ticket = event.ticketAt(1);
    event.report(1, ticket, [7, 0], { sequence: 10 });
    event.report(1, ticket, [7, 8], { sequence: 14 });
    expect([event.overview.champion, event.state.differing.size]).toEqual([1, 1]);
    event.do({ type: "accept-report", game: `${ticket}-a` });
    event.report(1, ticket, [7, 0], { sequence: 10 });
    expect([event.overview.champion, event.state.differing.size]).toEqual([2, 0]);
  });

  it("do not take a scoreless tie for the same result as a forfeit by both", () => {
    const event = eventOf(2, 1);
    event.do({ type: "draw-round", round: 1 });
    const ticket = event.ticketAt(1);
    event.set("p1-1", { forfeits: [0, 1] });
    event.report(1, ticket, [0, 0]);
    expect(event.do({ type: "accept-report", game: `${ticket}-a` })).toEqual([
      "Prelim 1, game 1: a forfeit by both no longer counts; the result is C1 0, C2 0.",
    ]);
  });

  it("no longer want the referee once the game has left", () => {
    const event = bracketOf(4, 1);
    event.do({ type: "call-referee", table: 1, isCalled: true });
    expect(event.state.tables.get(1)?.calledAtMs).toBe(0);
    event.report(1, event.ticketAt(1), [7, 0]);
    expect(event.state.tables.get(1)?.calledAtMs).toBeNull();
  });

  it("stay for the next event, in which no old ticket counts", () => {
    const event = bracketOf(2, 1);
    const old = event.ticketAt(1);
    event.do({ type: "new-event", settings: DEFAULT_EVENT_SETTINGS });
    for (const coach of event.enter(2).state.coaches.keys()) event.inspect(coach);
    event.do({ type: "seed" });
    event.report(1, old, [7, 0]);
    expect(event.overview).toMatchObject({ number: 2, champion: null, matches: [{ table: 1 }] });
  });
});

function anyCommand({ state }: TestEvent, random: Random): EventCommand {
  const coach = 1 + random.index(state.coaches.size);
  const table = 1 + random.index(state.tables.size);
  const { id: match, sides } = random.pick([...state.matches.values()]);
  const score = [random.index(3), random.index(3)] as const;
  return random.pick<EventCommand>([
    {
      type: "set-result",
      match,
      sides,
      outcome: random.pick([{ score }, { score }, null, { forfeits: [0] as const }, { forfeits: [0, 1] as const }]),
    },
    { type: random.pick(["warn", "withdraw"] as const), coach, note: "" },
    { type: "reinstate", coach },
    { type: "withdraw-warning", coach },
    { type: "send", match, table },
    { type: "change-table", table, kind: "rig", isOpen: random.chance(0.7) },
    { type: "accept-report", game: [...state.differing].at(0) ?? "" },
    {
      type: "change-entry",
      coach,
      entry: { name: `C${coach}`, team: "", prelims: true, division: random.pick(DIVISIONS) },
    },
    random.chance(0.3)
      ? { type: "seed", stage: random.pick(BRACKET_STAGES) }
      : { type: "draw-round", round: state.prelimRounds + 1 },
  ]);
}

it.each(Array.from({ length: 25 }, (_, seed) => seed))(
  "stays sound through any commands and late reports (seed %i)",
  (seed) => {
    const random = new Random(seed);
    const event = eventOf(4 + random.index(10), 3);
    const { state } = event;
    event.do({ type: "draw-round", round: 1 });
    for (let step = 1; step <= 150; step++) {
      const command = anyCommand(event, random);
      const { id, table } = random.pick([...state.tickets.values()].slice(-5));
      if (random.chance(0.4))
        event.report(table, id, [random.index(3), random.index(3)], {
          sequence: step,
          warnings: [0, Number(random.chance(0.05))],
        });
      else if ("facts" in event.decide(command)) event.do(command);

      const playing = [...state.matches.values()].filter(({ ticket }) => ticket !== null);
      const coaches = playing.flatMap(({ sides }) => sides);
      expect(new Set(coaches).size).toBe(coaches.length);
      expect(playing.map(({ ticket }) => ticket).sort()).toEqual(
        [...state.tables.values()].flatMap(({ ticket }) => ticket ?? []).sort(),
      );
      for (const match of playing) expect(state.tickets.get(match.ticket ?? "")?.coaches).toEqual(match.sides);
      for (const match of state.matches.values()) {
        if (match.sides.includes(null)) expect(match.result).toBeNull();
        const next = nextOf(state, match);
        if (next !== undefined) expect(next.sides[match.index % 2]).toBe(winnerOf(match, match.result));
      }
    }
    expect(event.refolded).toEqual(state);
  },
);

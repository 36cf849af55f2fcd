import { expect, it } from "vitest";
import { readFormation } from "../../../rules/eleven-a-side/formation.js";
import { dark, FIELD, frontAt, light } from "./scenes.js";

const LINEMEN = ["rt", "rg", "c", "lg", "lt"];
const TEAMS = [
  dark("tailback", frontAt(24)),
  dark("qb", frontAt(34), 2),
  dark("slot", frontAt(37), 110),
  dark("split", frontAt(39.8), -150),
  dark("tight", frontAt(39.7), 72),
  ...LINEMEN.map((id, i) => dark(id, frontAt(39.8), 24 * (i - 2))),
  light("nose", frontAt(45)),
];

it("form.line, form.qb: reads the line, the direction, five linemen and the quarterback", () => {
  expect(readFormation(TEAMS, FIELD)).toEqual({
    lineOfScrimmage: 40,
    attacking: "right",
    linemen: LINEMEN,
    quarterback: "qb",
  });
});

it("form.line: reads the same formation going left", () => {
  const turned = TEAMS.map(({ pose, ...track }) => ({
    ...track,
    pose: { ...pose, xMm: -pose.xMm, headingDeg: pose.headingDeg - 180 },
  }));
  expect(readFormation(turned, FIELD)).toEqual({
    lineOfScrimmage: 60,
    attacking: "left",
    linemen: LINEMEN,
    quarterback: "qb",
  });
});

it("form.line: a center who sticks out of the row is still a lineman, and does not move the line", () => {
  const teams = TEAMS.map((track) => (track.id === "c" ? dark("c", frontAt(41.5)) : track));
  expect(readFormation(teams, FIELD)).toEqual(readFormation(TEAMS, FIELD));
});

it("takes a coach's word over the formation", () => {
  const known = { lineOfScrimmage: 40.5, quarterback: "tailback" };
  expect(readFormation(TEAMS, FIELD, known)).toMatchObject({ ...known, linemen: LINEMEN });
});

it("form.qb: names no quarterback if nobody stands behind the center", () => {
  expect(readFormation(TEAMS.slice(2), FIELD)?.quarterback).toBeNull();
});

it("reads nothing without an offense", () => {
  expect(readFormation([light("nose", 0), dark("c", -40, 0, { state: "fallen" })], FIELD)).toBeNull();
});

import type { Point, Pose } from "../../geometry/pose.js";
import { quantile } from "../../geometry/statistics.js";
import type { Jersey } from "../../geometry/track.js";
import type { Still } from "./find.js";
import { CROUCH_MM, FIGURE_MM, Figures } from "../fitting/figures.js";
import { sameShell, type Color } from "../fitting/shell.js";

/** The two teams' jerseys differ in brightness by at least this factor; any less, and there is only one team. */
const LEAST_RATIO = 1.4;

/** With one team on the board, a jersey is dark if it has under this share of the paint's brightness. */
const DARK_UNDER = 0.48;

/** Shade and a helmet can take a light team down to this share, and glare a dark one up to that. */
const DIMMEST_LIGHT = 0.36;
const BRIGHTEST_DARK = 0.6;

/** Colors this far apart are half alike. */
const ALIKE = 22;

/** A figure's colors must favor one team by this much, in log odds for each color, for its team to be sure. */
const SURE_ODDS = 0.2;

const FEWEST_ON_A_SIDE = 4;

/** Turf has at least this much less red than gray has. */
const TURF_GREENNESS = 15;

/** A helmet's middle, and how much it covers. It is often the opposite shade to the jersey. */
const HELMET = { alongMm: CROUCH_MM + 1, heightMm: FIGURE_MM.top - 4, radiusMm: 3.6 };

/** Colors from a figure's back and shoulders, leaving out its helmet, the board, its own shell and its neighbors. */
export function uniformOf({ view, foreground, fitter }: Still, pose: Pose, shell: Color): Color[] {
  const at = fitter.place(view, pose);
  const figures = new Figures(at, view.standing);
  const { seen, expected } = foreground;
  const all: Color[] = [];
  const own: Color[] = [];
  for (const heightMm of [FIGURE_MM.belt + 3, FIGURE_MM.shoulders]) {
    const aboveMm = heightMm - at.deckMm;
    const toHelmetMm = HELMET.heightMm - heightMm;
    for (let alongMm = CROUCH_MM - 4.5; alongMm <= CROUCH_MM + 3; alongMm += 1.5) {
      for (let acrossMm = -6; acrossMm <= 6; acrossMm += 1.5) {
        const fromHelmetMm = Math.hypot(
          alongMm - HELMET.alongMm + toHelmetMm * at.leanAlong,
          acrossMm + toHelmetMm * at.leanAcross,
        );
        if (fromHelmetMm < HELMET.radiusMm) continue;
        const strength = foreground.at(view, at.boardXMm(alongMm, acrossMm), at.boardYMm(alongMm, acrossMm), heightMm);
        const color: Color = [seen[0] / view.gain, seen[1] / view.gain, seen[2] / view.gain];
        const isAmidships = Math.abs(acrossMm) <= 3 && alongMm <= CROUCH_MM;
        // Turf in a figure's shadow is not foreground either, but a jersey may match the art.
        const onBoard = strength < 0.5 && !(isAmidships && expected[2] > -TURF_GREENNESS);
        const onShell = sameShell(color, shell) && (Math.hypot(shell[1], shell[2]) > 15 || !isAmidships);
        const behind = figures.neighborsHide(alongMm - aboveMm * at.leanAlong, acrossMm - aboveMm * at.leanAcross, 4);
        all.push(color);
        if (!onBoard && !behind && !onShell) own.push(color);
      }
    }
  }
  return own.length > all.length / 6 ? own : all;
}

const mean = (values: readonly number[]): number => values.reduce((sum, value) => sum + value, 0) / values.length;

/** Splits figures into dark and light where that leaves each group most alike (Otsu's method). */
function byBrightness(lumas: readonly number[], white: number): boolean[] {
  const sorted = lumas.toSorted((a, b) => a - b);
  let split = DARK_UNDER * white;
  let best = 0;
  for (let count = 1; count < sorted.length; count++) {
    const dark = mean(sorted.slice(0, count));
    const light = mean(sorted.slice(count));
    const between = count * (sorted.length - count) * (light - dark) ** 2;
    if (
      between > best &&
      light > LEAST_RATIO * dark &&
      dark < BRIGHTEST_DARK * white &&
      light > DIMMEST_LIGHT * white
    ) {
      [best, split] = [between, (sorted[count - 1] + sorted[count]) / 2];
    }
  }
  return lumas.map((luma) => luma < split);
}

/** For each of a figure's colors, the share of another figure that has that color. */
function sharesIn(colors: readonly Color[], other: readonly Color[]): number[] {
  return colors.map((own) => {
    let sum = 0;
    for (const color of other) {
      const apart =
        (0.4 * (own[0] - color[0]) ** 2 + 2 * ((own[1] - color[1]) ** 2 + (own[2] - color[2]) ** 2)) / ALIKE ** 2;
      sum += 1 / (1 + apart * apart);
    }
    return sum / other.length;
  });
}

export interface Team {
  readonly jersey: Jersey;
  readonly sure: boolean;
}

/**
 * Tells the teams apart. Brightness gives a first guess, which a bright helmet or a deep shadow can spoil; then each
 * figure goes to the team whose other figures have its colors.
 */
export function teamsOf(uniforms: readonly Color[][], white: number): Team[] {
  const dark = byBrightness(
    uniforms.map((colors) =>
      quantile(
        colors.map(([luma]) => luma),
        0.55,
      ),
    ),
    white,
  );
  // Neighboring samples are much alike, so half of them are compared with the other half.
  const halves = [0, 1].map((half) => uniforms.map((colors) => colors.filter((_, i) => i % 2 === half)));
  const shares = halves[0].map((colors) => halves[1].map((other) => sharesIn(colors, other)));
  const darkOdds = (figure: number): number | null => {
    const [darks, lights] = [true, false].map((team) =>
      shares[figure].filter((_, other) => other !== figure && dark[other] === team),
    );
    if (darks.length < 2 || lights.length < 2) return null;
    const share = (team: number[][], color: number): number => 0.01 + mean(team.map((each) => each[color]));
    return mean(halves[0][figure].map((_, color) => Math.log(share(darks, color) / share(lights, color))));
  };
  for (let round = 0; round < 3; round++) {
    for (const figure of dark.keys()) dark[figure] = (darkOdds(figure) ?? (dark[figure] ? 1 : -1)) > 0;
  }
  return dark.map((isDark, figure) => ({
    jersey: isDark ? "dark" : "light",
    sure: Math.abs(darkOdds(figure) ?? 1) > SURE_ODDS,
  }));
}

/** Where the plain jerseys stand in two groups, one toward each end, a doubtful one in the midst of a group is of its team. */
export function withSides(teams: readonly Team[], places: readonly Point[]): Team[] {
  const [darks, lights] = (["dark", "light"] as const).map((jersey) =>
    places.filter((_, i) => teams[i].sure && teams[i].jersey === jersey).map(({ xMm }) => xMm),
  );
  if (Math.min(darks.length, lights.length) < FEWEST_ON_A_SIDE) return [...teams];
  const toLight = Math.sign(mean(lights) - mean(darks));
  const darkFrontMm = Math.max(...darks.map((xMm) => toLight * xMm));
  const lightFrontMm = Math.min(...lights.map((xMm) => toLight * xMm));
  return teams.map((team, i) => {
    const share = (toLight * places[i].xMm - darkFrontMm) / (lightFrontMm - darkFrontMm);
    if (team.sure || lightFrontMm <= darkFrontMm || Math.abs(share - 0.5) < 0.3) return team;
    return { jersey: share < 0.5 ? "dark" : "light", sure: true };
  });
}

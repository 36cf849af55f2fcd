import { colord, extend } from "colord";
import a11y from "colord/plugins/a11y";
import type { CSSProperties } from "react";
import type { RosteredTeam } from "../../../rules/core/rosters.js";

extend([a11y]);

/** Either black or white has this contrast on any color. It is WCAG's AA level for small text. */
const READABLE_CONTRAST = 4.5;

/** A team is written on its first color in its second or, if that could not be read, in black or white. */
function inkOf({ primary, secondary }: RosteredTeam["colors"]): string {
  return [secondary, "#ffffff"].find((ink) => colord(ink).contrast(primary) >= READABLE_CONTRAST) ?? "#000000";
}

/** The variables with which a style sheet draws a saved team. */
export const teamStyleOf = (colors: RosteredTeam["colors"]): CSSProperties =>
  ({ "--team": colors.secondary, "--team-ground": colors.primary, "--team-ink": inkOf(colors) }) as CSSProperties;

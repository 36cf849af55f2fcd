import { LEADERBOARD_PAGE } from "../../../controller/messages/contests.js";
import type { Invitations } from "../../../controller/messages/phones.js";
import { seatLink, type Holder } from "../../../controller/messages/seat-link.js";
import { COACHES, SEAT_NAMES, type Teams } from "../../../rules/core/seats.js";

/** A link that can be given to another device. */
export interface Handout {
  readonly name: string;
  readonly purpose: string;
  /** A link that only watches has no holders. */
  readonly holders: readonly Holder[];
  readonly linkAt: (origin: string) => string;
}

const watching = (name: string, path: string, purpose: string): Handout => ({
  name,
  purpose,
  holders: [],
  linkAt: (origin) => origin + path,
});

export const FOR_WATCHING: readonly Handout[] = [
  watching("Watch", "/", "For anyone. It shows the table, and can change nothing."),
  watching("Scoreboard", "/scoreboard.html", "For a TV. It only watches."),
  watching("OBS overlay", "/overlay.html", "For a browser source of 1920 by 1080. It only watches."),
  watching("Leaderboard", LEADERBOARD_PAGE, "For a TV at a contest of bases. It only watches."),
  watching("Box score", "/game.html", "For anyone. It follows the game, and keeps the earlier ones."),
];

export function seatHandouts({ tokens }: Invitations, teams: Teams): Handout[] {
  const seated = (name: string, holders: readonly Holder[], purpose: string): Handout[] => {
    const held = holders.flatMap((holder) => tokens[holder] ?? []);
    return held.length < holders.length ? [] : [{ name, purpose, holders, linkAt: (origin) => seatLink(origin, held) }];
  };
  return [
    ...COACHES.flatMap((coach) =>
      seated(SEAT_NAMES[coach], [coach], `Whoever has this link plays for ${teams[coach]}.`),
    ),
    ...seated("Both coaches", COACHES, "For a screen that the coaches share. It acts for both."),
    ...seated(
      "Table's screen",
      ["screen"],
      "For the screen that stays at this table. It acts for both coaches in every game.",
    ),
    ...seated(SEAT_NAMES.referee, ["referee"], "Whoever has this link has the last word, and every other seat."),
  ];
}

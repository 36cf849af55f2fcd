export const COACHES = ["home", "visitor"] as const;
export const SEATS = [...COACHES, "referee"] as const;

export type Coach = (typeof COACHES)[number];
export type Seat = (typeof SEATS)[number];

/** What each coach's side is called. */
export type Teams = Readonly<Record<Coach, string>>;

export const UNNAMED_TEAMS: Teams = { home: "Home", visitor: "Visitor" };

export const SEAT_NAMES: Readonly<Record<Seat, string>> = {
  home: "Home coach",
  visitor: "Visiting coach",
  referee: "Referee",
};

export const opponentOf = (coach: Coach): Coach => (coach === "home" ? "visitor" : "home");

export const holdsBoth = (seats: readonly Seat[]): boolean => COACHES.every((coach) => seats.includes(coach));

/** The referee, and a screen that the coaches share, need nobody else's consent. */
export const hasLastWord = (seats: readonly Seat[]): boolean => seats.includes("referee") || holdsBoth(seats);

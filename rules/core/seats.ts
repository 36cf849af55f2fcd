export const COACHES = ["home", "visitor"] as const;
export const SEATS = [...COACHES, "referee"] as const;

export type Coach = (typeof COACHES)[number];
export type Seat = (typeof SEATS)[number];

export const SEAT_NAMES: Readonly<Record<Seat, string>> = {
  home: "Home coach",
  visitor: "Visiting coach",
  referee: "Referee",
};

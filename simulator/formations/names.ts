/** The formations that a coach can ask for by name. This file is plain data, for pages too. */
export const OFFENSE_NAMES = ["split backs", "tandem", "single back", "empty"] as const;
export const DEFENSE_NAMES = ["four-three", "three-four", "five-two", "nickel"] as const;

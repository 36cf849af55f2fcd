/** five.field. Spots are yards from the offense's goal line, with their fractions kept. */
export const LENGTH_YARDS = 60;
export const END_ZONE_YARDS = 10;
export const WIDTH_YARDS = 30;

/** five.start */
export const START_YARDS = 10;

/** five.squad */
export const PLAYERS_A_SIDE = 5;

import { randomBytes, timingSafeEqual } from "node:crypto";
import { SEATS, type Seat } from "../../rules/core/seats.js";

export const randomToken = (): string => randomBytes(16).toString("base64url");

export function same(offered: string, token: string): boolean {
  const [a, b] = [Buffer.from(offered), Buffer.from(token)];
  return a.length === b.length && timingSafeEqual(a, b);
}

/** The secret in each seat's link. A seat has one at a time, so issuing another revokes the last. */
export class SeatTokens {
  private readonly tokens: Record<Seat, string>;

  constructor(private readonly newToken: () => string) {
    this.tokens = { home: newToken(), visitor: newToken(), referee: newToken() };
  }

  tokenOf(seat: Seat): string {
    return this.tokens[seat];
  }

  seatsOf(offered: readonly string[]): Seat[] {
    return SEATS.filter((seat) => offered.some((token) => same(token, this.tokens[seat])));
  }

  reissue(seat: Seat): string {
    this.tokens[seat] = this.newToken();
    return this.tokens[seat];
  }
}

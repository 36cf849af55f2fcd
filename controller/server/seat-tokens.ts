import { randomBytes, timingSafeEqual } from "node:crypto";
import { SEATS, type Seat } from "../../rules/core/seats.js";
import type { Saved, Saves, SeatLink } from "../store/saves.js";

export const randomToken = (): string => randomBytes(16).toString("base64url");

export function same(offered: string, token: string): boolean {
  const [a, b] = [Buffer.from(offered), Buffer.from(token)];
  return a.length === b.length && timingSafeEqual(a, b);
}

/** The secret in each seat's link. A seat has one at a time, so issuing another revokes the last. */
export class SeatTokens {
  private readonly tokens: Record<Seat, string>;
  /** Each seat's newest link, which is not in force until it has been saved. */
  private readonly issued: Record<Seat, SeatLink>;

  /** With a store, the links are those that it found, and outlast a restart. */
  constructor(
    private readonly newToken: () => string,
    private readonly store?: { readonly found: Pick<Saved, "seats">; readonly saves: Saves },
  ) {
    const linkOf = (seat: Seat): SeatLink => store?.found.seats[seat] ?? this.issue(seat, null);
    const [home, visitor, referee] = [linkOf("home"), linkOf("visitor"), linkOf("referee")];
    this.issued = { home, visitor, referee };
    this.tokens = { home: home.token, visitor: visitor.token, referee: referee.token };
  }

  tokenOf(seat: Seat): string {
    return this.tokens[seat];
  }

  seatsOf(offered: readonly string[]): Seat[] {
    return SEATS.filter((seat) => offered.some((token) => same(token, this.tokens[seat])));
  }

  isRepeat(seat: Seat, request: string): boolean {
    return this.issued[seat].request === request;
  }

  /** Resolves once the new link is saved and in force. A repeated request gets the same one. */
  async reissue(seat: Seat, request: string): Promise<string> {
    if (!this.isRepeat(seat, request)) this.issued[seat] = this.issue(seat, request);
    const { token } = this.issued[seat];
    await this.store?.saves.saved();
    this.tokens[seat] = token;
    return token;
  }

  private issue(seat: Seat, request: string | null): SeatLink {
    const link = { token: this.newToken(), request };
    this.store?.saves.add([{ seat, link }]);
    return link;
  }
}

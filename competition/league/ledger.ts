/** money.play: every dollar moves from one account to another, so the balances always add up to nothing. */

/** The bank is the one account that may owe. Bets wait in the other. Each owner's account has his id. */
export const BANK = "bank";
export const STAKES = "stakes";

export interface Transfer {
  readonly from: string;
  readonly to: string;
  /** Whole, and more than 0. */
  readonly dollars: number;
  readonly reason: string;
}

/** None for no dollars, and the other way round for fewer. */
export const paying = (from: string, to: string, dollars: number, reason: string): Transfer[] =>
  dollars === 0
    ? []
    : dollars > 0
      ? [{ from, to, dollars, reason }]
      : [{ from: to, to: from, dollars: -dollars, reason }];

export const inDollars = (dollars: number): string =>
  `${dollars < 0 ? "−" : ""}$${Math.abs(dollars).toLocaleString("en-US")}`;

export class Ledger {
  readonly transfers: Transfer[] = [];
  readonly balances = new Map<string, number>();

  balanceOf(account: string): number {
    return this.balances.get(account) ?? 0;
  }

  post(transfer: Transfer): void {
    const { from, to, dollars } = transfer;
    if (!Number.isSafeInteger(dollars) || dollars <= 0 || (from !== BANK && dollars > this.balanceOf(from)))
      throw new Error(`The ledger cannot move ${dollars} from ${from}.`);
    this.balances.set(from, this.balanceOf(from) - dollars).set(to, this.balanceOf(to) + dollars);
    this.transfers.push(transfer);
  }
}

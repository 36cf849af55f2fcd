import type { Own, ShownOwner } from "../../competition/league/overview.js";
import type { Reply } from "../../controller/messages/commands.js";
import { LEAGUE_PATHS, type LeagueCommand, type LeagueState, type Pulse } from "../../controller/messages/league.js";
import { newId } from "../link/new-id.js";
import { post } from "../link/post.js";
import { Signal } from "../link/signal.js";
import { takeSeatToken } from "./seat-token.js";

const POLL_MS = 1500;

/** A command waits for any match that is being played. */
const ANSWER_WITHIN_MS = 30_000;
const NOTICE_MS = { done: 2500, refused: 8000 };

const OUT_OF_TOUCH = "The league's server is not answering. This page will catch up when it does.";
const NO_ANSWER = "The league did not answer. Once this page is in touch again, look whether that was done.";

export interface Notice {
  readonly lines: readonly string[];
  readonly isRefusal: boolean;
}

/** A page's one line to the league. */
export class LeagueLink {
  readonly state = new Signal<LeagueState | null>(null);
  /** The server's clock, as of its last answer. */
  readonly nowMs = new Signal(0);
  readonly outage = new Signal<string | null>(null);
  readonly notice = new Signal<Notice | null>(null);
  /** The part of the address that names the page. */
  readonly place = new Signal(location.search);
  readonly token = takeSeatToken();
  private readonly headers = { authorization: `Bearer ${this.token ?? ""}`, "content-type": "application/json" };
  private noticeTimer: number | undefined;
  private looks = 0;

  constructor() {
    addEventListener("popstate", () => this.place.set(location.search));
    addEventListener("hashchange", () => location.reload());
    const poll = (): void => void this.look().then(() => setTimeout(poll, POLL_MS));
    poll();
  }

  go(place: string): void {
    history.pushState(null, "", `/${place}${location.hash}`);
    this.place.set(place);
    scrollTo(0, 0);
  }

  /** Resolves to whether it was done, once the page shows what came of it. */
  async ask(command: LeagueCommand, done?: string): Promise<boolean> {
    const reply = await this.send<{ readonly ok: true }>(LEAGUE_PATHS.commands, { id: newId(), command });
    await this.look();
    if (reply !== null) this.tell(done === undefined ? null : { lines: [done], isRefusal: false });
    return reply !== null;
  }

  /** Null, with the reason shown, if it was refused. */
  async send<Done extends { readonly ok: true }>(path: string, body: object): Promise<Done | null> {
    const reply = await post<Done | Exclude<Reply, { ok: true }>>(
      path,
      this.headers,
      JSON.stringify(body),
      ANSWER_WITHIN_MS,
    );
    if (reply?.ok === true) return reply;
    this.tell({ lines: reply?.reasons ?? [NO_ANSWER], isRefusal: true });
    return null;
  }

  private tell(notice: Notice | null): void {
    clearTimeout(this.noticeTimer);
    this.notice.set(notice);
    this.noticeTimer = window.setTimeout(
      () => this.notice.set(null),
      NOTICE_MS[notice?.isRefusal ? "refused" : "done"],
    );
  }

  private async get<Value>(path: string): Promise<Value> {
    const response = await fetch(path, { headers: this.headers, signal: AbortSignal.timeout(ANSWER_WITHIN_MS) });
    if (!response.ok) throw new Error(response.statusText);
    return (await response.json()) as Value;
  }

  private async look(): Promise<void> {
    try {
      const { version, nowMs } = await this.get<Pulse>(LEAGUE_PATHS.pulse);
      this.nowMs.set(nowMs);
      if (version !== this.state.get()?.version) {
        const look = ++this.looks;
        const state = await this.get<LeagueState>(LEAGUE_PATHS.state);
        if (look === this.looks) this.state.set(state);
      }
      this.outage.set(null);
    } catch {
      this.outage.set(OUT_OF_TOUCH);
    }
  }
}

export interface LeagueProps {
  readonly link: LeagueLink;
  readonly league: LeagueState;
}

export interface OwnerProps extends LeagueProps {
  readonly me: ShownOwner & Own;
}

export function ownerIn({ owners }: LeagueState, id: string): ShownOwner {
  const owner = owners.find((each) => each.id === id);
  if (owner === undefined) throw new Error(`The league has no owner ${id}.`);
  return owner;
}

/** match.lock: what an owner is told of a change that has been saved. */
export function savedWords({ league, me }: OwnerProps): string {
  const isLocked = league.matches.some(({ home, visitor, fives }) => fives !== null && [home, visitor].includes(me.id));
  return isLocked ? "Saved, for the match after the one that is locked." : "Saved.";
}

/** A real `buzzref desk`, and the organizer's requests to it. */
import { randomUUID } from "node:crypto";
import { join } from "node:path";
import { DEFAULT_EVENT_SETTINGS, type TournamentFact } from "../../competition/tournament/facts.js";
import { DESK_FILE, DESK_SCHEMA } from "../desk/desk.js";
import type { DeskCommand } from "../messages/desk-commands.js";
import { DESK_PATHS, type DeskLinks, type DeskReply } from "../messages/desk-state.js";
import { tokensIn } from "../messages/seat-link.js";
import { EventStore } from "../platform/store/event-store.js";
import { ChildProgram } from "./child.js";
import { until } from "./until.js";

export interface EventOptions {
  readonly mainPath: string;
  readonly folder: string;
  readonly signal: AbortSignal;
}

export interface HallSize {
  readonly coaches: number;
  readonly tables: number;
}

const PLAYS_PER_HALF = 2;

/** A request to the desk fails after this long. */
export const ANSWER_WITHIN_MS = 60_000;

/** Saves an event whose coaches have all passed inspection, and whose tables are rigs. */
function saveEvent(folder: string, { coaches, tables }: HallSize): void {
  const settings = { ...DEFAULT_EVENT_SETTINGS, prelimPlays: PLAYS_PER_HALF, bracketPlays: PLAYS_PER_HALF };
  const facts: TournamentFact[] = [{ type: "settings-changed", settings }];
  for (let table = 1; table <= tables; table++) facts.push({ type: "table-added", table, kind: "rig" });
  for (let coach = 1; coach <= coaches; coach++)
    facts.push(
      { type: "entered", coach, entry: { name: `Coach ${coach}`, team: "", prelims: true } },
      { type: "queued", coach, number: coach },
      { type: "inspected", coach, sheet: { failed: [], measured: {}, numbers: {} }, findings: [] },
    );
  const store = EventStore.open(join(folder, DESK_FILE), DESK_SCHEMA, (opened: EventStore<TournamentFact>) => opened);
  store.append(facts.map((event) => ({ event, command: null })));
  store.close();
}

export class DeskProcess {
  readonly token: string;

  private constructor(readonly link: URL) {
    [this.token] = tokensIn(link.hash);
  }

  /**
   * Starts a desk whose event is ready for its first round, and stops it after `use`. If `usagePath` is given, it
   * writes what it has used to that file.
   */
  static async run<Result>(
    size: HallSize,
    { mainPath, folder, signal }: EventOptions,
    use: (desk: DeskProcess) => Promise<Result>,
    usagePath?: string,
  ): Promise<Result> {
    const data = join(folder, randomUUID());
    saveEvent(data, size);
    const preload = usagePath === undefined ? [] : ["--import", new URL("./own-usage.js", import.meta.url).href];
    const program = new ChildProgram([...preload, mainPath, "desk", "--port", "0", "--data", data], {
      BUZZREF_USAGE_FILE: usagePath,
    });
    try {
      const link = new URL(await until(() => program.printed(/Organizer: +(\S+)\n/), signal));
      return await use(new DeskProcess(link));
    } finally {
      await program.end();
    }
  }

  /** Sends a command, and confirms any preview that comes back. It throws if the command is refused. */
  async send(command: DeskCommand, read: readonly string[] = []): Promise<void> {
    const body = JSON.stringify({ id: randomUUID(), command, read });
    const reply = await this.fetch<DeskReply>(DESK_PATHS.commands, { method: "POST", body });
    if ("preview" in reply) await this.send(command, reply.preview);
    if ("reasons" in reply) throw new Error(`The benchmark's desk refused a command. ${reply.reasons.join(" ")}`);
  }

  links(): Promise<DeskLinks> {
    return this.fetch(DESK_PATHS.links);
  }

  private async fetch<Answer>(path: string, init?: RequestInit): Promise<Answer> {
    const headers = { authorization: `Bearer ${this.token}`, "content-type": "application/json" };
    const signal = AbortSignal.timeout(ANSWER_WITHIN_MS);
    return (await (await fetch(new URL(path, this.link), { ...init, headers, signal })).json()) as Answer;
  }
}

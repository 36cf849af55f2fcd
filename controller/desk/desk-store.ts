/** The desk's SQLite file. The desk holds no motor, so it writes on its own thread, and nobody hears of a fact before it is durable. */
import { randomBytes } from "node:crypto";
import { join } from "node:path";
import { crc32 } from "node:zlib";
import type { Fact } from "../../competition/tournament/facts.js";
import { derived } from "../hall/credentials.js";
import { faultOf, StoreError, whyNotOpened } from "../store/faults.js";
import { UnfitFile, type Migration } from "../store/format.js";
import { LockedFile } from "../store/locked-file.js";

export const DESK_FILE = "desk.db";

/** As in a table's database, a step that has been released is never edited. */
export const DESK_MIGRATIONS: readonly Migration[] = [
  (database) => {
    database.exec(`
      CREATE TABLE facts (
        sequence INTEGER PRIMARY KEY, at TEXT NOT NULL, command TEXT, fact TEXT NOT NULL, checksum INTEGER NOT NULL
      ) STRICT;
      CREATE INDEX facts_by_command ON facts (command);
      CREATE TABLE secrets (name TEXT PRIMARY KEY, secret TEXT NOT NULL, command TEXT) STRICT;
    `);
  },
];

/** Every secret that has not been reissued is made from this one. */
const ROOT = "root";

const newSecret = (): string => randomBytes(16).toString("base64url");

export class DeskStore {
  private readonly secrets: Map<string, string>;

  private constructor(private readonly file: LockedFile) {
    this.secrets = new Map(
      file.start(DESK_MIGRATIONS, () => {
        file.run("INSERT OR IGNORE INTO secrets VALUES (?, ?, NULL)", ROOT, newSecret());
        return file.rows<[string, string]>("SELECT name, secret FROM secrets");
      }),
    );
  }

  /** Throws a sentence that says what to do, having harmed nothing. `takeUp` may throw for a log that makes no sense. */
  static open<Opened>(folder: string, takeUp: (store: DeskStore) => Opened): Opened {
    const path = join(folder, DESK_FILE);
    let file: LockedFile | undefined;
    try {
      file = new LockedFile(path);
      return takeUp(new DeskStore(file));
    } catch (cause) {
      file?.letGo();
      throw new Error(whyNotOpened(new StoreError(faultOf(cause), (cause as Error).message), path), { cause });
    }
  }

  /** Unlike any other desk's, and no secret. */
  get id(): string {
    return Buffer.from(this.secretOf("id"), "base64url").toString("hex", 0, 4);
  }

  facts(): Fact[] {
    const rows = this.file.rows<[number, string, number]>(
      "SELECT sequence, fact, checksum FROM facts ORDER BY sequence",
    );
    return rows.map(([sequence, text, checksum], index) => {
      if (sequence !== index + 1 || crc32(text) !== checksum) throw new UnfitFile("DAMAGED");
      return JSON.parse(text) as Fact;
    });
  }

  hasDone(command: string): boolean {
    const query = "SELECT 1 FROM facts WHERE command = ? UNION ALL SELECT 1 FROM secrets WHERE command = ? LIMIT 1";
    return this.file.rows(query, command, command).length > 0;
  }

  /** All of them, or none. */
  append(facts: readonly Fact[], command: string | null): void {
    const at = new Date().toISOString();
    this.file.write(() => {
      for (const text of facts.map((fact) => JSON.stringify(fact)))
        this.file.run(
          "INSERT INTO facts (at, command, fact, checksum) VALUES (?, ?, ?, ?)",
          at,
          command,
          text,
          crc32(text),
        );
    });
  }

  secretOf(name: string): string {
    return this.secrets.get(name) ?? derived(this.secrets.get(ROOT) ?? "", name);
  }

  reissue(name: string, command: string): void {
    const secret = newSecret();
    this.file.write(() => this.file.run("REPLACE INTO secrets VALUES (?, ?, ?)", name, secret, command));
    this.secrets.set(name, secret);
  }

  close(): void {
    this.file.close();
  }
}

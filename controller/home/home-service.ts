import { existsSync } from "node:fs";
import { join } from "node:path";
import { SETTINGS_OWNERS, type HomeAction, type HomeReply, type HomeState } from "../messages/home.js";
import type { ProgramName, SettingsOwner } from "../messages/home.js";
import { checkWritable, makeFolder } from "../platform/files/files.js";
import { joinLinkIn, joinText, parseTableUser } from "../platform/mqtt/credentials.js";
import type { Logger } from "../platform/process/program.js";
import { BUZZREF_VERSION } from "../platform/version.js";
import { CHOICES_FILE, type Choices, type ChoicesFile } from "./choices.js";
import { backupsIn, copyData, copyNameAt, dataFolderAt, folderNamed, holdsData } from "./data-folders.js";
import { RESTORED, USUAL_BACKUP_FOLDER, type CopiedShare } from "./data-folders.js";
import { replaceSettings, settingsPathIn } from "./house-settings.js";
import { openOnDesktop } from "./open-on-desktop.js";
import { ALL_PROGRAMS, Programs } from "./programs.js";

const TABLES: readonly ProgramName[] = ["table", "simulated"];
const KEEP_DATA: readonly ProgramName[] = [...TABLES, "desk", "league"];

const SETTINGS_USERS: Readonly<Record<SettingsOwner, readonly ProgramName[]>> = {
  buzzball: [...TABLES, "desk"],
  "five-a-side": [...TABLES, "desk"],
  open: [...TABLES, "desk"],
  league: ["league"],
};

interface HomeServiceOptions {
  /** The folder of the choices, which is also the data folder until another is chosen. */
  readonly homeFolder: string;
  readonly choices: ChoicesFile;
  readonly takesAnyPort: boolean;
  readonly homePage: () => string;
  readonly logger: Logger;
}

/** Carries out what the owner asks for on the home page, one action at a time. A refusal is thrown as a sentence. */
export class HomeService {
  private readonly programs: Programs;
  private queue: Promise<unknown> = Promise.resolve();
  private copiedShare: CopiedShare | null = null;

  constructor(private readonly options: HomeServiceOptions) {
    this.programs = new Programs({
      ...options,
      inTurn: (work) => this.inTurn(work),
      order: () => {
        const { phonesMayJoin, rulebook, deskLink } = options.choices.current;
        return { host: phonesMayJoin ? "0.0.0.0" : "127.0.0.1", rulebook, deskLink, dataFolder: this.dataFolder };
      },
    });
  }

  async state(): Promise<HomeState> {
    const { homeFolder, choices } = this.options;
    const { dataFolder, backupFolder } = this;
    const { last, phonesMayJoin, rulebook, deskLink } = choices.current;
    const desk = joinLinkIn(deskLink ?? "");
    return {
      version: BUZZREF_VERSION,
      homeFolder,
      notice: choices.fault ?? this.whyDataIsMissing,
      last,
      phonesMayJoin,
      desk: desk && { host: new URL(desk.brokerUrl).hostname, table: parseTableUser(desk.user)?.table ?? 0 },
      rulebook,
      settings: SETTINGS_OWNERS.filter((owner) => settingsPathIn(dataFolder, owner) !== undefined),
      dataFolder,
      backupFolder,
      backups: await backupsIn(backupFolder),
      copiedShare: (await this.copiedShare?.()) ?? null,
      programs: this.programs.states,
    };
  }

  act(action: HomeAction): Promise<HomeReply> {
    return this.inTurn<HomeReply>(async () => {
      if (action.type === "open") return { ok: true, link: await this.open(action.program) };
      await this.carryOut(action);
      return { ok: true };
    });
  }

  close(): Promise<void> {
    return this.programs.close();
  }

  private get dataFolder(): string {
    return this.options.choices.current.dataFolder ?? this.options.homeFolder;
  }

  private get backupFolder(): string {
    return this.options.choices.current.backupFolder ?? USUAL_BACKUP_FOLDER;
  }

  /** A program would make the folder again, and the owner's games would seem to be lost. */
  private get whyDataIsMissing(): string | null {
    const { dataFolder } = this.options.choices.current;
    if (dataFolder === null || existsSync(dataFolder)) return null;
    return `The data folder ${dataFolder} is missing. Plug its disk in, or choose another under Data.`;
  }

  private inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = this.queue.then(work);
    this.queue = result.catch(() => undefined);
    return result;
  }

  private async open(program: ProgramName): Promise<string> {
    const { choices, logger } = this.options;
    if (KEEP_DATA.includes(program) && this.whyDataIsMissing !== null) throw new Error(this.whyDataIsMissing);
    const link = await this.programs.open(program);
    await choices.change({ last: program }).catch((error: unknown) => logger.warn((error as Error).message));
    return link;
  }

  private async carryOut(action: Exclude<HomeAction, { type: "open" }>): Promise<void> {
    switch (action.type) {
      case "stop":
        return this.programs.stop([action.program]);
      case "quit":
        return this.programs.stop(ALL_PROGRAMS);
      case "phones":
        return this.choose("phonesMayJoin", action.mayJoin, ALL_PROGRAMS);
      case "rulebook":
        return this.choose("rulebook", action.id, SETTINGS_USERS.open);
      case "desk": {
        const link = action.link === null ? null : joinLinkIn(action.link);
        if (link === null && action.link !== null)
          throw new Error("Paste the whole link that the desk shows under Tables. It begins with mqtt://.");
        return this.choose("deskLink", link && joinText(link), ["table"]);
      }
      case "settings":
        return this.keepSettings(action.owner, action.base64 === null ? null : Buffer.from(action.base64, "base64"));
      case "data-folder":
        return this.changeDataFolder(folderNamed(action.path), action.copies);
      case "show":
        return openOnDesktop(action.folder === "data" ? this.dataFolder : this.backupFolder);
      case "back-up": {
        const backupFolder = folderNamed(action.path);
        if (!holdsData(this.dataFolder)) throw new Error("The data folder has nothing to back up.");
        const copy = join(backupFolder, copyNameAt(new Date()));
        if (!existsSync(copy)) await this.copy(this.dataFolder, copy);
        return this.options.choices.change({ backupFolder });
      }
      case "restore": {
        if (!(await backupsIn(this.backupFolder)).includes(action.name)) throw new Error("That backup is not there.");
        const restored = join(this.options.homeFolder, RESTORED, copyNameAt(new Date()));
        return this.useDataFolder(restored, join(this.backupFolder, action.name));
      }
    }
  }

  private copy(from: string, to: string): Promise<void> {
    this.copiedShare = () => Promise.resolve(0);
    return copyData(from, to, (share) => (this.copiedShare = share)).finally(() => (this.copiedShare = null));
  }

  /** Saves a choice, and restarts the programs that it concerns. */
  private async choose<Key extends keyof Choices>(
    key: Key,
    value: Choices[Key],
    concerned: readonly ProgramName[],
  ): Promise<void> {
    const { choices } = this.options;
    if (choices.current[key] !== value) await this.programs.restart(concerned, () => choices.change({ [key]: value }));
  }

  /** A table reads the file of the chosen rulebook, so giving a rulebook's file also chooses it. */
  private keepSettings(owner: SettingsOwner, bytes: Buffer | null): Promise<void> {
    if (this.whyDataIsMissing !== null) throw new Error(this.whyDataIsMissing);
    return replaceSettings({ dataFolder: this.dataFolder, owner, bytes }, (replace) =>
      this.programs.restart(SETTINGS_USERS[owner], async () => {
        await replace();
        if (owner !== "league" && bytes !== null) await this.options.choices.change({ rulebook: owner });
      }),
    );
  }

  private async changeDataFolder(named: string, copies: boolean): Promise<void> {
    if (named === this.dataFolder) return;
    const folder = await dataFolderAt(named);
    if (copies && holdsData(folder))
      throw new Error("That folder already has Buzzref's data. To use that data, choose not to copy yours.");
    await this.useDataFolder(folder, copies ? this.dataFolder : null);
  }

  /** The folder that was in use is left as it is. */
  private useDataFolder(folder: string, copyOf: string | null): Promise<void> {
    return this.programs.restart(KEEP_DATA, async () => {
      if (copyOf !== null) await this.copy(copyOf, folder);
      await makeFolder(folder);
      await checkWritable(join(folder, CHOICES_FILE), []);
      await this.options.choices.change({ dataFolder: folder === this.options.homeFolder ? null : folder });
    });
  }
}

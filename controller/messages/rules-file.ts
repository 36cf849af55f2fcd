/** A league's rules as a file: a rulebook, and every one of its settings. */
export const RULES_FILE_HEADER = { format: "buzzref-rules", version: 1 } as const;

export const PRESETS_PATH = "/api/presets";
export const RULES_FILE_PATH = "/api/rules-file";

/** A table reads an uploaded file on its main thread. A file with every setting takes 4 kB, or 16 kB as UTF-32. */
export const MAX_RULES_UPLOAD_BYTES = 32 * 1024;

/** What a table makes of a file. Every setting is filled in. */
export interface RulesFileReply {
  readonly ok: true;
  readonly rulebook: string;
  readonly settings: Readonly<Record<string, unknown>>;
}

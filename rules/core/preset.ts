/** A named choice of a rulebook and its settings. It is plain data, so it is sent to the pages. */
export interface RulesPreset {
  readonly id: string;
  readonly name: string;
  readonly rulebook: string;
  readonly summary: string;
  /** Where its rules were read. */
  readonly source: string;
  /** What that source has, or may have, that the preset does not. */
  readonly leavesOut: string;
  /** Only the settings that differ from the rulebook's defaults. */
  readonly settings: Readonly<Record<string, unknown>>;
}

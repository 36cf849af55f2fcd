/** Every kind of JSON file, through the reader that its command uses. */
import { readFileSync, writeFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import iconv from "iconv-lite";
import { describe, expect, it } from "vitest";
import { CALIBRATION_FILE, calibrationText } from "../../../calibration/calibration-file.js";
import { TABLE_FILE, tableSchema } from "../../../calibration/table.js";
import { leagueSettingsSchema } from "../../../competition/league/settings.js";
import { readJson } from "../../../controller/platform/files/files.js";
import { readSettings } from "../../../controller/platform/files/settings-file.js";
import { anyMatchFileSchema } from "../../../controller/league/verify.js";
import { jsonChecksumOf } from "../../../controller/platform/files/checksum.js";
import { readPlay } from "../../../controller/review/play-file.js";
import { buzzball } from "../../../rules/eleven-a-side/rulebook.js";
import { rulebookOf } from "../../../rules/rulebooks.js";
import { scenarioFileSchema } from "../../../simulator/scenarios/scenario-file.js";
import { present } from "../../support/present.js";
import { scratchFolder } from "../../support/scratch.js";

interface Kind {
  readonly text: string;
  readonly read: (path: string) => Promise<unknown>;
  /** The file must be read as a value that matches this. */
  readonly holds: object;
}

const scratch = scratchFolder();

const textAt = (path: string) => readFileSync(path, "utf8");
const textOf = (value: unknown) => JSON.stringify(value, null, 2);

const TABLE = textAt("tests/samples/clubhouse/table.json");
const settings = buzzball.settingsSchema.parse({});
const position = buzzball.opening(settings);

const KINDS: Record<string, Kind> = {
  "a table file": { text: TABLE, read: (path) => readJson(path, TABLE_FILE), holds: { field: { yardMm: 7.62 } } },
  "a play file": {
    text: textAt("tests/samples/clubhouse/tackle/play.json"),
    read: readPlay,
    holds: { call: "run", lineOfScrimmage: 42 },
  },
  "an exported run": {
    text: textOf({
      ...{ rulebook: buzzball.id, settings, position, positionChecksum: jsonChecksumOf(position) },
      overruled: [{ kind: "tackle", bases: ["Zoë"], certainty: "clear" }],
      snapSeconds: 0.4,
      players: [{ id: "Zoë", jersey: "dark", pose: { xMm: 1, yMm: 2, headingDeg: 3 } }],
    }),
    read: readPlay,
    holds: { players: [{ id: "Zoë" }] },
  },
  "a calibration": {
    text: calibrationText({
      table: tableSchema.parse(JSON.parse(TABLE)),
      camera: {
        focalPx: 900,
        principalPx: [8, 8],
        k1: 0,
        k2: 0,
        positionMm: [0, 0, 1000],
        rotation: [1, 0, 0, 0, -1, 0, 0, 0, -1],
      },
      fit: { method: "corners", linePoints: 0, residualPx: null },
      empty: {
        ...{ widthPx: 16, heightPx: 16, data: new Uint8Array(384) },
        coding: { subsampling: "420", chromaSiting: "center", matrix: "bt601", range: "full" },
      },
    }),
    read: (path) => readJson(path, CALIBRATION_FILE),
    holds: { camera: { focalPx: 900 } },
  },
  "BuzzBall's settings": {
    text: textAt("examples/league-settings.json"),
    read: (path) => readSettings(path, buzzball),
    holds: { length: { plays: 10 } },
  },
  "five-a-side's settings": {
    text: textOf({ five: { house: { hold: { seconds: 2.5 } } } }),
    read: (path) => readSettings(path, present(rulebookOf("five-a-side"))),
    holds: { hold: { seconds: 2.5 } },
  },
  "the league's settings": {
    text: textOf({ "five.house.lock": 10, "five.house.money": { win: 200 } }),
    read: (path) => readSettings(path, { settingsSchema: leagueSettingsSchema }),
    holds: { lock: { minutes: 10 }, money: { win: 200 } },
  },
  "a scenario": {
    text: textAt("examples/head-on.json").replaceAll('"back"', '"Zoë"').replace('"dark"', '"Dark "'),
    read: (path) => readJson(path, { what: "scenario", schema: scenarioFileSchema, megabytes: 1 }),
    holds: { carrier: "Zoë" },
  },
};

/** A match file's keys are protected by its checksum, which the tests of `verify` cover. */
const MATCH: Kind = {
  text: gunzipSync(readFileSync("tests/samples/matches/engine-1.json.gz"))
    .toString()
    .replace("Match day 1", "Journée 1"),
  read: (path) => readJson(path, { what: "match file", schema: anyMatchFileSchema, megabytes: 1 }),
  holds: { match: { day: "Journée 1" } },
};

const SAVINGS: Record<string, (text: string) => Buffer | string> = {
  "a byte order mark": (text) => `\ufeff${text}`,
  CRLF: (text) => text.replaceAll("\n", "\r\n"),
  "a comment and an old Mac's line ends": (text) => `// Mine\n${text}`.replaceAll("\n", "\r"),
  "Ctrl+Z at its end": (text) => `${text}\u001a`,
  "Windows-1252": (text) => iconv.encode(text, "windows-1252"),
  "UTF-16": (text) => iconv.encode(text, "utf-16"),
  "big-endian UTF-16 with no mark": (text) => iconv.encode(text, "utf-16be"),
  "UTF-32": (text) => iconv.encode(text, "utf-32"),
};

function readAs({ read }: Kind, content: Buffer | string): Promise<unknown> {
  const path = scratch("file.json");
  writeFileSync(path, content);
  return read(path);
}

describe.each(Object.entries({ ...KINDS, "a match file": MATCH }))("%s", (_, kind) => {
  it.each(Object.entries(SAVINGS))("reads the same with %s", async (_saving, save) => {
    const value = await readAs(kind, save(kind.text));
    expect(value).toMatchObject(kind.holds);
    expect(value).toEqual(await readAs(kind, kind.text));
  });
});

it.each(Object.entries(KINDS))("reports a slip in any key of %s", async (_, kind) => {
  const keys = [...kind.text.matchAll(/"([^"]+)":/g)];
  expect(keys.length).toBeGreaterThan(2);
  for (const { index, 1: key } of keys) {
    const misspelled = kind.text.slice(0, index) + kind.text.slice(index).replace(key, `${key}x`);
    await expect(readAs(kind, misspelled)).rejects.toThrow(new RegExp(`${key}x|for position, it has been altered`));
  }
});

it("reads a file of just the limit's size, and refuses one byte more", async () => {
  const kind = KINDS["a table file"];
  expect(await readAs(kind, TABLE.padEnd(2 ** 20))).toMatchObject(kind.holds);
  await expect(readAs(kind, TABLE.padEnd(2 ** 20 + 1))).rejects.toThrow("it is larger than 1 MB");
});

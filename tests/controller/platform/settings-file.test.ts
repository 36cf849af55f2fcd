import { randomUUID } from "node:crypto";
import { writeFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { z } from "zod";
import { readSettings } from "../../../controller/platform/files/settings-file.js";
import { settingsFormOf } from "../../../controller/platform/files/settings-form.js";
import { USUAL_HOUSE } from "../../../rules/eleven-a-side/house.js";
import { buzzball } from "../../../rules/eleven-a-side/rulebook.js";
import { gameRulesSchema } from "../../../rules/five-a-side/house.js";
import { runCli } from "../../support/cli.js";
import { scratchFolder } from "../../support/scratch.js";
import { OPENING, serving } from "../cli/serving.js";

const scratch = scratchFolder();

function fileOf(text: string | Buffer): string {
  const path = scratch(`${randomUUID()}.json`);
  writeFileSync(path, text);
  return path;
}

it.each([
  '{ "house.td": { "points": 7 } }',
  '{ "house.td.points": 7 }',
  '{ "house.td": 7 }',
  '{ "td": { "points": 7 }, "downs": {} }',
  '{ "house": { "td": { "points": 7 } } }',
  '\ufeff{\r\n  // Our own\r\n  "house.td": 7,\r\n}',
  Buffer.from('\ufeff{ "house.td": 7 }', "utf16le"),
])("reads %j as seven points for a touchdown, and the defaults", async (text) => {
  expect(await readSettings(fileOf(text), buzzball)).toEqual({ ...USUAL_HOUSE, td: { points: 7 } });
});

it.each([
  ['{ "house.dwons": { "count": 3 } }', /"house.dwons.count" is not a setting; .*house.downs/],
  ['{ "house.dwons": {} }', '"house.dwons" is not a setting'],
  ['{ "house.downs": { "cuont": 3 } }', '"house.downs.cuont" is not a setting; house.downs has count, yards.'],
  ['{ "house.downs": 3 }', "house.downs has count, yards"],
  ['{ "house.td": 7, "td.points": 8 }', "house.td.points is given twice"],
  ['{ "house.td": "7" }', "td.points must be a number with no quotes"],
  ['{ "house.td": 6.5 }', "td.points"],
  ['{ "house.td": null }', "td.points"],
  ['{ "house.cap": 61 }', /cap.seconds.*60/],
  ['{ "house.tackle": "yes" }', /tackle.frontOnly.*boolean/],
  ['{ "constructor.prototype.points": 7 }', "is not a setting"],
  ["[]", "between braces"],
])("refuses %s", async (text, words) => {
  await expect(readSettings(fileOf(text), buzzball)).rejects.toThrow(words);
});

it("makes a form of another rulebook's settings", () => {
  const settingsSchema = z.strictObject({
    minutes: z.int().min(1).max(45).default(10).meta({ title: "Minutes" }),
    ties: z
      .strictObject({ by: z.enum(["kicks", "coin"]).default("coin").meta({ title: "Settled by" }) })
      .prefault({})
      .meta({ title: "Ties" }),
  });
  expect(settingsFormOf({ settingsSchema })).toEqual([
    {
      key: "minutes",
      rule: "house.minutes",
      title: "Minutes",
      settings: [
        { rule: "house.minutes", path: ["minutes"], title: "Minutes", usual: 10, least: 1, most: 45, whole: true },
      ],
    },
    {
      key: "ties",
      rule: "house.ties",
      title: "Ties",
      settings: [
        { rule: "house.ties", path: ["ties", "by"], title: "Settled by", usual: "coin", choices: ["kicks", "coin"] },
      ],
    },
  ]);
});

describe("a schema with a prefix of its own", () => {
  const rules = { settingsSchema: gameRulesSchema.meta({ prefix: "five.house" }) };

  it.each(['{ "five.house.cap": 9 }', '{ "five": { "house": { "cap": { "plays": 9 } } } }', '{ "cap.plays": 9 }'])(
    "reads %s as five.house.cap",
    async (text) => {
      expect(await readSettings(fileOf(text), rules)).toMatchObject({ cap: { plays: 9 } });
    },
  );

  it("refuses another rulebook's rule, and names its own", async () => {
    await expect(readSettings(fileOf('{ "house.cap": 9 }'), rules)).rejects.toThrow(/not a setting; .*five.house.half/);
  });
});

describe("serve --settings", () => {
  const EXAMPLE = ["--settings", "examples/league-settings.json"];

  it("refuses a misspelled key in one line", async () => {
    const path = fileOf('{ "house.downs.cuont": 3 }');
    expect(await runCli(["serve", "--port", "0", "--settings", path])).toMatchObject({
      code: 1,
      stderr: `Cannot read the settings file ${path}: "house.downs.cuont" is not a setting; house.downs has count, yards.\n`,
    });
  });

  it("changes a game that has not begun, and outlasts a restart and a new game", async () => {
    const data = scratch(randomUUID());
    await (await serving(data)).cli.stop();
    await (await serving(data, EXAMPLE)).cli.stop("SIGKILL");
    const { page } = await serving(data);
    for (let game = 0; game < 2; game++) {
      await page.does(...OPENING);
      expect(page.state.view.scoreboard).toMatchObject({
        count: expect.stringMatching(/of 10$/),
        timeouts: { home: 1 },
      });
      await page.does({ type: "new-game" });
    }
  });

  it("leaves a game that has begun as it is, says so, and changes the next", async () => {
    const data = scratch(randomUUID());
    const first = await serving(data, EXAMPLE);
    await first.page.does(...OPENING, { type: "settings", settings: { td: { points: 7 } } });
    await first.cli.stop("SIGKILL");
    const { cli, page } = await serving(data, EXAMPLE);
    await cli.printed(/keeps its own settings/);
    expect(page.state.game.settings).toMatchObject({ td: { points: 7 }, length: { plays: 16 } });
    await page.does({ type: "new-game" });
    expect(page.state.game.settings).toMatchObject({ td: { points: 6 }, length: { plays: 10 } });
  });
});

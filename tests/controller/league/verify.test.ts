import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { gunzipSync } from "node:zlib";
import { describe, expect, it } from "vitest";
import { checksumOf, sealOf } from "../../../controller/league/match-file.js";
import { anyMatchFileSchema, verify } from "../../../controller/league/verify.js";
import { ENGINE_VERSION } from "../../../simulator/match/engine.js";
import { fingerprintOf, seedFrom } from "../../../simulator/match/seed.js";
import { runCli } from "../../support/cli.js";
import { scratchFolder } from "../../support/scratch.js";

const scratch = scratchFolder();

/** Played by this engine when it was new. If it no longer verifies, the engine has changed, and so must its version. */
const KEPT = gunzipSync(
  readFileSync(fileURLToPath(new URL(`../../samples/matches/engine-${ENGINE_VERSION}.json.gz`, import.meta.url))),
).toString();

type File = ReturnType<typeof JSON.parse>;

function altered(change: (file: File) => unknown): File {
  const file = JSON.parse(KEPT);
  change(file);
  return file;
}

const reasonFor = (file: unknown, seen = {}) => {
  const verdict = verify(anyMatchFileSchema.parse(file), seen);
  return verdict.ok ? "verified" : verdict.reason;
};

function verifying(name: string, content: string | Buffer, ...flags: string[]) {
  writeFileSync(scratch(name), content);
  return runCli(["league", "verify", scratch(name), ...flags]);
}

describe("a match's file", () => {
  it("still verifies as this engine first played it", () => {
    expect(reasonFor(JSON.parse(KEPT))).toBe("verified");
  });

  it.each<[string, (file: File) => unknown, string]>([
    ["the score", (file) => (file.result.score.home += 6), "The result does not match: result.score.home is"],
    ["the winner", (file) => (file.result.winner = "nobody"), "result.winner"],
    ["the box score", (file) => file.boxScore.visitor.athletes[2].tackles++, "The box score does not match"],
    ["one frame", (file) => file.replay[3].frames[5][9]++, "replay.3.frames.5.9"],
    ["the last play", (file) => file.replay.pop(), "The replay does not match"],
    ["the whole result", (file) => delete file.result, "result is nothing in the file"],
    ["a body", (file) => file.matchup.home.athletes[1].body.massKg++, "The snapshots do not match"],
    ["mere paint", (file) => (file.matchup.home.athletes[1].paint.color = "#010203"), "The snapshots do not match"],
    ["a name's spacing", (file) => (file.matchup.visitor.name += " "), "The snapshots do not match"],
    ["a playbook", (file) => file.matchup.visitor.playbook.plays.pop(), "The snapshots do not match"],
    ["the rules", (file) => (file.matchup.rules.cap.plays = 29), "The snapshots do not match"],
    ["the seed", (file) => (file.seed = seedFrom("other")), "The seed does not match its fingerprint"],
    ["the seed's form", (file) => (file.seed += "0"), "Its seed is missing or has been altered"],
    [
      "the seed and its fingerprint",
      (file) => (file.fingerprint = fingerprintOf((file.seed = seedFrom("other")))),
      "do not match their seal",
    ],
    ["the date", (file) => (file.match.kickoff = "1999-01-01T00:00:00.000Z"), "checksum"],
    ["an added key", (file) => (file.champion = "Me"), "checksum"],
    [
      "the engine",
      (file) => (file.engine = { version: ENGINE_VERSION + 1, buzzref: "7.1.0" }),
      "Buzzref 7.1.0 verifies it",
    ],
  ])("fails, with the reason, if %s is altered", (_, change, reason) => {
    expect(reasonFor(altered(change))).toContain(reason);
  });

  it("is held to what was seen at the lock, which catches a forgery that agrees with itself", () => {
    const { seal, fingerprint } = JSON.parse(KEPT);
    const forged = altered((file) => {
      file.matchup.home.name = "Forgers";
      file.seal = sealOf(file.seed, file.match.id, file.matchup);
      file.checksum = checksumOf(file);
    });
    expect(reasonFor(forged, { fingerprint })).toBe("verified");
    expect(reasonFor(forged, { fingerprint, seal })).toBe("Its seal is not the one that you saw at the lock.");
  });
});

describe("buzzref league verify", () => {
  it("passes a file that an editor has re-indented, re-ordered and saved as UTF-16", async () => {
    const text = JSON.stringify(Object.fromEntries(Object.entries(JSON.parse(KEPT)).reverse()), null, 1).replaceAll(
      "\n",
      "\r\n",
    );
    expect(await verifying("edited.json", Buffer.from(`\ufeff${text}`, "utf16le"))).toMatchObject({
      code: 0,
      stdout: expect.stringMatching(/^Verified: /),
    });
  });

  it.each(
    [
      [JSON.stringify(altered((file) => file.result.score.visitor++)), "result.score.visitor"],
      [KEPT.slice(0, 5000), "not valid JSON"],
      ['{ "format": "other" }', "not a match file"],
    ].map(([text, reason]) => ({ text, reason })),
  )("exits 1 and says $reason", async ({ text, reason }) => {
    expect(await verifying("bad.json", text)).toMatchObject({
      code: 1,
      stdout: "",
      stderr: expect.stringContaining(reason),
    });
    expect(JSON.parse((await verifying("bad.json", text, "--json")).stdout)).toEqual({
      ok: false,
      reason: expect.stringContaining(reason),
    });
  });
});

it(
  "buzzref league demo writes one file for each match, the same for one seed, and each verifies",
  { timeout: 300_000 },
  async () => {
    const [one, other] = await Promise.all(
      ["one", "other/deeper"].map((out) => runCli(["league", "demo", "--seed", "7", "--out", scratch(out), "--json"])),
    );
    const { matches, champion, standings } = JSON.parse(one.stdout);
    const names = readdirSync(scratch("one"));
    expect([one.code, other.code, names.length, matches.length, standings.length]).toEqual([0, 0, 9, 9, 4]);
    for (const name of names) {
      const text = readFileSync(join(scratch("one"), name), "utf8");
      expect(text === readFileSync(join(scratch("other/deeper"), name), "utf8"), name).toBe(true);
      expect(reasonFor(JSON.parse(text))).toBe("verified");
    }
    expect(matches[8]).toMatchObject({ day: "Super Bowl", [matches[8].result.winner]: champion });
  },
);

it("buzzref league survey adds up the games that it plays", async () => {
  const { totals, endings, scores } = JSON.parse((await runCli(["league", "survey", "--games", "2", "--json"])).stdout);
  expect([totals.games, scores.length, Object.values<number>(endings).reduce((sum, each) => sum + each)]).toEqual([
    2,
    4,
    totals.plays,
  ]);
  expect((await runCli(["league", "survey", "--games", "1"])).stdout).toMatch(/Simulated games: 1,[^]*Wins against/);
});

import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { beforeAll, describe, expect, it, onTestFinished } from "vitest";
import { runCli, type CliResult } from "../../support/cli.js";
import { startPtyBoard } from "../../support/pty-board.js";
import { scratchFolder } from "../../support/scratch.js";
import { ffmpeg, makeVideo } from "../../vision/capture/videos.js";

const scratch = scratchFolder();
const sample = (name: string) => fileURLToPath(new URL(`../../samples/clubhouse/${name}`, import.meta.url));
const [TABLE, EMPTY, CLIP, PLAY] = ["table.json", "empty.jpg", "tackle/clip.mp4", "tackle/play.json"].map(sample);
const CALIBRATION = scratch("calibration.json");
const NO_FFMPEG = { PATH: scratch("nothing") };

function written(name: string, content: string | Buffer) {
  writeFileSync(scratch(name), content);
  return scratch(name);
}
const edited = (name: string, path: string, from: string, to: string) =>
  written(name, readFileSync(path, "utf8").replace(from, to));
const MALFORMED = written("malformed.json", '{\n  "call": "run"\n  "carrier": {}\n}');
const JUNK = written("junk.mp4", "This is no video.");

const calibrate = ({ table = TABLE, image = EMPTY, out = scratch("unwritten.json") }) => [
  "calibrate",
  "--table",
  table,
  "--image",
  image,
  "--out",
  out,
];
const analyze = ({ video = CLIP, calibration = CALIBRATION, play = PLAY }) => [
  "analyze",
  video,
  "--calibration",
  calibration,
  "--play",
  play,
  "--json",
];
const serve = ({ video = CLIP, calibration = CALIBRATION }, serial: string) => [
  "serve",
  "--port",
  "0",
  "--camera",
  video,
  "--calibration",
  calibration,
  "--serial",
  serial,
];

function expectRefusal({ code, stdout, stderr }: CliResult, cause: RegExp) {
  expect(stderr).toMatch(cause);
  expect(stderr).toMatch(/^[A-Z][^\n]*\.\n$/);
  expect(stderr).not.toMatch(/\. [A-Z]/);
  expect({ code, stdout }).toEqual({ code: 1, stdout: "" });
}

beforeAll(async () => {
  expect(await runCli(calibrate({ out: CALIBRATION }))).toMatchObject({
    code: 0,
    stdout: expect.stringContaining("painted lines"),
  });
});

it("calls the sample's tackle, and lists 22 bases in every frame", async () => {
  const { code, stdout, stderr } = await runCli(analyze({}));
  expect({ code, stderr }).toEqual({ code: 0, stderr: "" });
  const { frames, calls } = JSON.parse(stdout) as {
    frames: { bases: { id: string; team: string }[] }[];
    calls: { stopsBoard: boolean; bases: string[] }[];
  };
  expect(new Set(frames.map(({ bases }) => bases.length))).toEqual(new Set([22]));
  const stops = calls.filter((call) => call.stopsBoard);
  // The time and spot are those of the renderer that made the clip.
  expect(stops).toMatchObject([
    { kind: "tackle", certainty: "clear", seconds: expect.closeTo(2.03, 1), spot: expect.closeTo(35.85, 0) },
  ]);
  expect(stops[0].bases.map((id) => frames[0].bases.find((base) => base.id === id)?.team)).toEqual([
    "offense",
    "defense",
  ]);
});

it("reads a table file as Notepad saves it and people type it", async () => {
  const typed = `\ufeff// The club's board\r\n${readFileSync(TABLE, "utf8").replace("46.0", "46.0,")}`;
  const out = scratch("typed-calibration.json");
  await runCli(calibrate({ table: written("typed.json", Buffer.from(typed, "utf16le")), out }));
  expect(readFileSync(out).equals(readFileSync(CALIBRATION))).toBe(true);
});

describe("refuses in one sentence", () => {
  it.each<[string, string[], RegExp, NodeJS.ProcessEnv?]>([
    ["calibrate without ffmpeg", calibrate({}), /ffmpeg is not installed/, NO_FFMPEG],
    ["calibrate with malformed JSON", calibrate({ table: MALFORMED }), /malformed.json.*line 3 a comma/],
    ["calibrate with an unreadable picture", calibrate({ image: JUNK }), /junk.mp4: it is damaged/],
    ["calibrate with a misspelled key", calibrate({ table: edited("key.json", TABLE, "yardMm", "yardMM") }), /yardMM/],
    [
      "calibrate with a key given twice",
      calibrate({ table: edited("twice.json", TABLE, '"yardMm"', '"yardMm": 7, "yardMm"') }),
      /"yardMm" is given twice/,
    ],
    ["calibrate into a missing folder", calibrate({ out: scratch("no/such.json") }), /Cannot write/],
    ["analyze without ffmpeg", analyze({}), /ffmpeg is not installed/, NO_FFMPEG],
    ["analyze with an unreadable video", analyze({ video: JUNK }), /junk.mp4: it is damaged/],
    ["analyze with a missing video", analyze({ video: scratch("gone.mp4") }), /gone.mp4: no such file/],
    ["analyze with another camera's video", analyze({ video: makeVideo(scratch("small.mp4")) }), /64x48.*1920x1080/],
    ["analyze with a malformed play", analyze({ play: MALFORMED }), /play file.*not valid JSON/],
    ["analyze with a malformed calibration", analyze({ calibration: MALFORMED }), /calibration.*not valid JSON/],
    ["analyze with a table for a calibration", analyze({ calibration: TABLE }), /not a calibration/],
    ["analyze with a tap on nobody", analyze({ play: edited("tap.json", PLAY, "1022", "20") }), /No player/],
  ])("%s", async (_, args, cause, env) => {
    expectRefusal(await runCli(args, env), cause);
    expect(existsSync(scratch("unwritten.json"))).toBe(false);
  });

  it("analyze with a snap after the video's end, rather than say that nothing happened", async () => {
    ffmpeg("-i", CLIP, "-frames:v", "3", "-c", "copy", scratch("short.mp4"));
    const { code, stderr } = await runCli(analyze({ video: scratch("short.mp4") }));
    expect({ code, stderr }).toEqual({ code: 1, stderr: expect.stringContaining("ends before the snap") });
  });

  it.each<[string, Parameters<typeof serve>[0], RegExp, NodeJS.ProcessEnv?]>([
    ["no ffmpeg", {}, /ffmpeg is not installed/, NO_FFMPEG],
    ["an unreadable video", { video: JUNK }, /junk.mp4: it is damaged/],
    ["a malformed calibration", { calibration: MALFORMED }, /not valid JSON/],
    ["a board that never answers", {}, /answer/],
  ])("serve with %s, and never starts the motor", async (_, files, cause, env) => {
    const pty = await startPtyBoard();
    onTestFinished(() => pty.close());
    pty.listening = false;
    expectRefusal(await runCli(serve(files, pty.path), env), cause);
    expect(pty.received.join()).not.toContain("RUN");
  });

  it("serve with a missing port, once the camera is already open", async () => {
    expectRefusal(await runCli(serve({}, scratch("no-port"))), /no-port does not exist/);
  });
});

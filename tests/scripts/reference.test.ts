/** The generated reference, held against the running servers. */
import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { Ajv2020 } from "ajv/dist/2020.js";
import type { Socket } from "socket.io-client";
import { expect, it, onTestFinished } from "vitest";
import { BARE_BODY } from "../../rules/five-a-side/league/stock.js";
import { serving } from "../controller/cli/serving.js";
import { spawnBoard } from "../support/board-process.js";
import { spawnDesk } from "../support/desk.js";
import { serveLeague, shortGamesAt } from "../support/league.js";
import { spawnReview } from "../support/review-server.js";
import { scratchFolder } from "../support/scratch.js";

const scratch = scratchFolder();
const inProject = (path: string) => new URL(`../../${path}`, import.meta.url);
const documentOf = (name: string) => JSON.parse(readFileSync(inProject(`docs/reference/${name}.json`), "utf8"));
const ajv = new Ajv2020({ strict: false });

function expectToFit(value: unknown, schema: object, what: string) {
  const fits = ajv.compile(schema);
  expect(fits(value) ? [] : fits.errors, what).toEqual([]);
}

/** Gives a function that calls a route, and checks its answer against the document. */
function checkedCalls(server: string, origin: string, token = "") {
  const { paths, components } = documentOf(`openapi/${server}`);
  return async (route: string, values: string[] = [], body?: object | string) => {
    const [method, path] = route.split(" ");
    const isRaw = typeof body === "string" || body instanceof Buffer;
    const type = body && { "content-type": isRaw ? "application/octet-stream" : "application/json" };
    const response = await fetch(origin + path.replaceAll(/\{\w+\}/g, () => values.shift() ?? "1"), {
      method,
      headers: { authorization: `Bearer ${token}`, ...type },
      body: isRaw ? (body as BodyInit) : body && JSON.stringify(body),
    });
    const { responses } = paths[path][method.toLowerCase()];
    const mediaType = response.headers.get("content-type")?.split(";")[0] ?? "";
    const { content } = responses[response.status] ?? responses.default;
    expect(Object.keys(content), route).toEqual([mediaType]);
    const { schema } = content[mediaType];
    const answer = schema ? await response.json() : await response.body?.cancel();
    if (schema) expectToFit(answer, { ...schema, components }, route);
    return { status: response.status, answer };
  };
}

/** Every route that takes nothing must answer with 200, but for those named. */
async function expectAllToAnswer(
  server: string,
  call: ReturnType<typeof checkedCalls>,
  valuesFor: (path: string) => string[] = () => [],
  refused: Record<string, number> = {},
) {
  for (const [path, { get }] of Object.entries<{ get?: object }>(documentOf(`openapi/${server}`).paths))
    if (get) expect((await call(`GET ${path}`, valuesFor(path))).status, path).toBe(refused[path] ?? 200);
}

function expectHeardToFit(way: string, heard: Iterable<[string, unknown]>) {
  const { $defs, [way]: events } = documentOf("sockets");
  for (const [name, message] of heard) expectToFit(message, { ...events[name].message, $defs }, name);
}

function listenTo(socket: Socket) {
  const heard = new Map<string, unknown>();
  socket.onAny((name, message, shown) => {
    heard.set(name, message);
    shown?.();
  });
  return heard;
}

it("is what the schemas and types now give", async () => {
  const script = fileURLToPath(inProject("scripts/reference.mjs"));
  await expect(promisify(execFile)(process.execPath, [script, "--check"])).resolves.toMatchObject({ stderr: "" });
});

it("describes what a table answers and tells its pages, through a play", async () => {
  const { links, page } = await serving(scratch("table"), ["--simulate"]);
  const heard = listenTo(page.socket);
  // The page has left its first tracks and picture unacknowledged.
  page.socket.disconnect().connect();
  const { origin, hash } = new URL(links.both);
  const action = { type: "computer", coaches: ["home", "visitor"] };
  await page.socket.emitWithAck("simulate", { id: "go", version: page.state.version, action });
  const firstRun = () => page.states.flatMap(({ game }) => game.runs).find(({ stoppage }) => stoppage);
  await expect.poll(firstRun, { timeout: 90_000 }).toBeDefined();
  await expect.poll(() => [...heard.keys()].sort().join(" ")).toBe("bench picture pulse seats simulated state tracks");
  page.socket.emit("stop");
  expect(await page.send({ type: "name-teams", teams: { home: "B".repeat(25), visitor: "Owls" } })).toEqual({
    ok: false,
    reasons: ["A name can have 24 letters at most."],
  });
  expectHeardToFit("fromTable", [...heard, ...page.states.map((state): [string, unknown] => ["state", state])]);

  const call = checkedCalls("table", origin, hash.replace("#seat=", ""));
  const [read] = (await call("POST /api/teams/read", [], "team,number\nOwls,7\n")).answer.teams;
  await call("POST /api/teams/commands", [], { id: "save", command: { type: "save-teams", teams: [read] } });
  const [team] = (await call("GET /api/teams")).answer.teams;
  await expectAllToAnswer("table", call, (path) =>
    path.startsWith("/api/teams/") ? [team.id] : [page.state.game.id, firstRun()?.name ?? ""],
  );
  expect((await call("GET /api/games/{id}/game.json", ["none"])).status).toBe(404);
});

it("describes what a desk answers and tells its pages", async () => {
  const desk = await spawnDesk(scratch("desk"));
  const call = checkedCalls("desk", desk.origin, (await desk.links()).organizer);
  const { entries } = (await call("POST /api/desk/entries", [], "name\nBears\nOwls\n")).answer;
  for (const command of [
    { type: "enter", entries },
    { type: "add-tables", kind: "phone", count: 1 },
  ])
    expect((await call("POST /api/desk/commands", [], { id: command.type, command })).answer).toEqual({ ok: true });
  await expect.poll(() => desk.told.tables).toHaveLength(1);
  const headers = { authorization: `Bearer ${(await desk.links()).organizer}`, "content-type": "text/plain" };
  const asText = await fetch(`${desk.origin}/api/desk/entries`, { method: "POST", headers, body: "name\nElks\n" });
  expect(await asText.json()).toMatchObject({ entries: [{ name: "Elks" }] });
  expectHeardToFit("fromDesk", Object.entries(desk.told));
  await expectAllToAnswer("desk", call, undefined, { "/api/desk/close-ups": 400 });
});

it("describes what a league answers, and refuses in one form", async () => {
  const league = await serveLeague(scratch("league"), "--settings", shortGamesAt(scratch("short.json")));
  onTestFinished(async () => void (await league.cli.stop()));
  const call = checkedCalls("league", league.origin, (await league.found(["A"], 1)).o1);
  for (const stage of ["locked", "published"]) await league.hurry().then(() => league.reaches(1, stage));
  const [{ id }] = (await league.state()).matches;
  await expectAllToAnswer("league", call, (path) => [path.includes("/seasons/") ? "1" : id]);
  const skills = { strength: 50, coordination: 50, stamina: 50 };
  expect((await call("POST /api/league/trials", [], { body: BARE_BODY, skills })).status).toBe(200);
  expect((await call("POST /api/league/seats", [], { owner: "o1" })).status).toBe(403);
  expect(await call("POST /api/league/commands", [], { id: "x".repeat(70_000) })).toEqual({
    status: 413,
    answer: { ok: false, reasons: ["That is larger than the limit of 65536 bytes."] },
  });
  for (const path of ["/api/nothing", "/api/league/matches/%zz.json"])
    expect(await (await league.get(path)).json()).toEqual({ ok: false, reasons: [expect.any(String)] });
});

it("describes what the review server answers", async () => {
  const { cli, origin, key } = await spawnReview(scratch("review"));
  onTestFinished(async () => void (await cli.stop()));
  const call = checkedCalls("review", origin, key);
  const clip = readFileSync(inProject("tests/samples/clubhouse/tackle/clip.mp4"));
  const { id } = (await call("POST /api/videos", [], clip)).answer;
  await expectAllToAnswer("review", call, () => [id], { "/api/videos/{id}/report": 404 });
  expect((await call("DELETE /api/videos/{id}", [id])).status).toBe(200);
});

it("describes what the board answers", async () => {
  const call = checkedCalls("board", (await spawnBoard("--serial", "tcp", "--fps", "5")).url);
  await expectAllToAnswer("board", call);
  expect((await call("POST /control", [], "stuck on")).status).toBe(200);
  expect((await call("POST /control", [], "dance")).status).toBe(400);
});

import { randomUUID } from "node:crypto";
import { parse } from "csv-parse/sync";
import { expect, it, onTestFinished } from "vitest";
import { CSV_FILES, JSON_FILE, type GameList } from "../../../../controller/messages/game-report.js";
import { guardedApi } from "../../../../controller/platform/http/http.js";
import { GameReports } from "../../../../controller/table/server/game-reports.js";
import { addGameRoutes } from "../../../../controller/table/server/game-routes.js";
import { teamOf } from "../../../rules/credits/rostered.js";
import { TableStore } from "../../../support/built-store.js";
import { playEventfulGame } from "../../../support/eventful-game.js";
import { scratchFolder } from "../../../support/scratch.js";
import { kickOff, scriptedGame, startedWith } from "../../../support/scripted-game.js";

const scratch = scratchFolder();

async function table(started = startedWith()) {
  const store = await TableStore.open(scratch(randomUUID()));
  onTestFinished(() => store.close());
  const game = scriptedGame(store.openLog(started));
  const { app } = guardedApi({ host: "localhost" });
  addGameRoutes(app, new GameReports(store, false));
  const get = (url: string) => store.saves.saved().then(() => app.inject(url));
  const file = (name: string, id = game.log.id) => get(`/api/games/${id}/${name}`);
  const rows = async (name: string) =>
    parse<Record<string, string>>((await file(name)).body, { bom: true, columns: true });
  return { game, get, file, rows };
}

it("gives a game as JSON that names its format", async () => {
  const { game, file } = await table();
  playEventfulGame(game);
  const response = await file(JSON_FILE);
  expect(response.headers["content-disposition"]).toMatch(
    /^attachment; filename="\d{4}-\d\d-\d\d-bears-owls-game\.json"$/,
  );
  expect(response.json()).toEqual({
    format: "buzzref-game",
    version: 1,
    id: game.log.id,
    startedAt: expect.stringMatching(/^\d{4}-.*Z$/),
    simulated: false,
    ...game.record(),
  });
});

it("gives it as tables whose figures are plain numbers", async () => {
  const { game, file, rows } = await table();
  playEventfulGame(game);
  const plays = await rows("plays.csv");
  const sack = { offense: "home", down: "2", to_go_yards: "4", from_yards: "31", gain_yards: "-7", first_down: "0" };
  expect(plays.filter(({ pass }) => pass === "sacked")).toMatchObject([sack]);
  expect(plays.filter(({ type }) => type === "amendment")).toHaveLength(2);
  expect((await file("plays.csv")).body).toContain(",31,24,-7,");
  expect(await rows("box-score.csv")).toMatchObject([
    { team_name: "Bears", won: "1", points: "17", amended_points: "2", rushing_yards: "81" },
    { team_name: "Owls", won: "0", points: "11", amended_points: "0", rushing_yards: "30" },
  ]);
  expect((await rows("drives.csv")).map((drive) => drive.net_yards).join()).toBe("75,7,0,25,-10,7,0,40,4");
  expect((await rows("calls.csv")).filter(({ settled_by }) => settled_by === "referee")).toMatchObject([
    { certainty: "clear", fate: "overruled", disputed: "1", uncertainty_mm: "0.2" },
  ]);
});

it.each(["=1+1", "+A1", "-2+3", "@SUM(A1)", "＝1+1"])("keeps the name %s from being a formula", async (name) => {
  const rosters = { home: { ...teamOf("home"), players: [{ id: "one", number: "1", name, positions: [] }] } };
  const { game, rows } = await table({ ...startedWith({}, { home: name, visitor: `${name}0` }), rosters });
  kickOff(game);
  game.moves("handoff");
  game.run(["tackle", 25]);
  game.differ();
  game.rule(true, name);
  game.log.append([
    { type: "credited", line: game.log.game.sheet.length, role: "rusher", coach: "home", player: "one", by: ["home"] },
  ]);
  for (const file of CSV_FILES) {
    const named = (await rows(file)).flatMap(Object.values).filter((cell: string) => cell.includes(name));
    expect(named).toContain(`'${name}`);
    expect(named.filter((cell: string) => cell.startsWith(name))).toEqual([]);
  }
});

it("writes what Excel needs for names in any script: a byte order mark, quotes and CRLF", async () => {
  const teams = { home: 'Łódź "Żubry", 1949', visitor: "東京;=1<script>" };
  const { file, rows } = await table(startedWith({}, teams));
  const { rawPayload, body, headers } = await file("box-score.csv");
  expect([...rawPayload.subarray(0, 3)]).toEqual([0xef, 0xbb, 0xbf]);
  expect(body.match(/\r?\n/g)).toEqual(["\r\n", "\r\n", "\r\n"]);
  expect(body).toContain(`"${teams.visitor}"`);
  expect((await rows("box-score.csv")).map((row) => row.team_name)).toEqual([teams.home, teams.visitor]);
  expect(headers["content-type"]).toBe("text/csv; charset=utf-8");
  expect(headers["content-disposition"]).toMatch(/^attachment; filename="[a-z\d-]+\.csv"$/);
});

it("tells nothing of a veiled call until it is settled, or once that is undone", async () => {
  const { game, file } = await table(startedWith({ proposal: { hidePassCalls: true } }));
  const everything = async () => {
    const responses = await Promise.all([JSON_FILE, ...CSV_FILES].map((name) => file(name)));
    return responses.map(({ body }) => body).join();
  };
  kickOff(game);
  game.moves("pass", "take-stop", "place", "both-set");
  const before = await everything();
  game.run(["overrun", 47, { marginMm: 12.345 }]);
  expect(game.log.game.questions).toMatchObject([{ veiled: true }]);
  expect(await everything()).toBe(before);
  game.counter("home", ["catch", 45]);
  expect(await everything()).toBe(before);
  game.answer("agree", "visitor");
  expect(await everything()).toContain("12.345");
  game.undo();
  expect(await everything()).toBe(before);
});

it("lists the games newest first, twenty to a page, and keeps up with the newest", async () => {
  const { game, get } = await table();
  const list = async (query = "") => (await get(`/api/games${query}`)).json<GameList>();
  const first = playEventfulGame(game).log.id;
  for (let count = 0; count < 20; count++) game.act({ type: "new-game" });
  expect((await list()).games).toHaveLength(20);
  expect(await list("?page=2")).toMatchObject({
    pages: 2,
    games: [{ id: first, scoreboard: { score: { home: 17, visitor: 11 }, result: { winner: "home" } } }],
  });
  kickOff(game);
  game.moves("handoff", "touchdown");
  expect((await list()).games[0]).toMatchObject({ id: game.log.id, scoreboard: { score: { home: 6 }, result: null } });
  for (const page of ["0", "1.5", "last"]) expect((await get(`/api/games?page=${page}`)).statusCode).toBe(400);
});

it.each(["nothing", "..%2F..", "%27%20OR%201=1", "%00"])("says that there is no game %s", async (id) => {
  const { file } = await table();
  for (const name of [JSON_FILE, ...CSV_FILES]) {
    const response = await file(name, id);
    expect([response.statusCode, response.json()]).toEqual([
      404,
      { ok: false, reasons: ["This table has no game with that id."] },
    ]);
  }
});

it("lists a game of unknown rules among the others, and says why it cannot be shown", async () => {
  const { game, get, file } = await table();
  game.log.begin("foreign", { ...startedWith(), rulebook: "cricket" });
  expect((await get("/api/games")).json()).toMatchObject({
    games: [{ id: "foreign", scoreboard: null }, { scoreboard: { period: "1st half" } }],
  });
  const response = await file(JSON_FILE);
  expect([response.statusCode, response.json().reasons[0]]).toEqual([422, expect.stringContaining("rules")]);
});

import { writeFileSync } from "node:fs";
import { expect, it } from "vitest";
import type { GameList, GameReport } from "../../../controller/messages/game-report.js";
import { scratchFolder } from "../../support/scratch.js";
import { OPENING, serving } from "./serving.js";

const scratch = scratchFolder();

const FIVE = ["--rules", "five-a-side"];
const TOUCHDOWN = [{ kind: "won-toss", coach: "home" } as const, "both-set", "touchdown"];

it("resumes a game by its own rules, and keeps a flag's for the next", async () => {
  const first = await serving(scratch("resumed"), FIVE);
  await first.page.does(...TOUCHDOWN);
  await first.cli.stop();

  const { cli, links, page } = await serving(scratch("resumed"), ["--rules", "buzzball"]);
  await cli.printed(/keeps its own rules, Five-a-side/);
  expect(page.state.view.scoreboard).toMatchObject({ score: { home: 6 }, count: "Possession 2 of 12" });
  await page.does({ type: "new-game" });
  await expect.poll(() => page.state.game).toMatchObject({ rulebook: "buzzball", field: { lengthYards: 100 } });
  await page.does(...OPENING);

  const get = (path: string) => fetch(new URL(`/api/games${path}`, links.viewer));
  const { games } = (await (await get("")).json()) as GameList;
  const reports = await Promise.all(
    games.map(async ({ id }) => (await (await get(`/${id}/game.json`)).json()) as GameReport),
  );
  expect(reports.map(({ rulebook, field }) => [rulebook.id, field.lengthYards])).toEqual([
    ["buzzball", 100],
    ["five-a-side", 60],
  ]);
  expect(await (await get(`/${games[1].id}/drives.csv`)).text()).toContain('"Home",10,60,50,1,"touchdown"');
});

it("changes the rules of a game that has not begun, with a file of five.house settings, and remembers them", async () => {
  await (await serving(scratch("fresh"))).cli.stop();
  writeFileSync(scratch("five.json"), '{ "five.house.half": 1, "five.house.board": { "paintedSidelines": true } }');
  await (await serving(scratch("fresh"), [...FIVE, "--settings", scratch("five.json")])).cli.stop();

  const { page, links } = await serving(scratch("fresh"));
  await page.does(...TOUCHDOWN);
  await expect.poll(() => page.state.view.scoreboard.count).toBe("Possession 2 of 4");
  expect(page.state.game.field.widthMm).toBe(page.state.game.painted?.widthMm);
  expect(await (await fetch(new URL("/api/settings-form", links.viewer))).text()).toContain('"five.house.board"');
});

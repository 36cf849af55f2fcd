/** Teams and seasons at a real table, reached as its pages reach them. */
import { randomUUID } from "node:crypto";
import { describe, expect, it } from "vitest";
import { seasonFilePath, TEAM_PATHS } from "../../../../controller/messages/team-limits.js";
import { present } from "../../../support/present.js";
import { scratchFolder } from "../../../support/scratch.js";
import { teamsAt } from "../../../support/teams.js";
import { OPENING, serving } from "../../cli/serving.js";

const scratch = scratchFolder();
const newFolder = () => scratch(randomUUID());

const ROSTERS = `team,number,name,position,primary color
Hawks,12,Passer,QB,navy
Hawks,22,Runner,RB,
Hawks,#00,"=1+1, <b>",C,
Bears,54,Tackler,LB/FB,#a01a24
`;

async function tableWithTeams(data = newFolder(), flags: string[] = []) {
  const table = await serving(data, flags);
  const teams = teamsAt(table.links.both);
  await teams.import(ROSTERS);
  const exported = async () => (await teams.get(TEAM_PATHS.rosterCsv)).text();
  return { ...table, teams, exported };
}

describe("a roster", () => {
  it("is kept through a restart, and its export imports to the same players", async () => {
    const data = newFolder();
    const { cli, exported } = await tableWithTeams(data);
    const file = await exported();
    expect(file).toContain("'=1+1");
    await cli.stop();
    const teams = teamsAt((await serving(data)).links.both);
    const before = await teams.checked("Hawks");
    expect(before.team).toMatchObject({
      colors: { primary: "#000080" },
      players: expect.arrayContaining([expect.objectContaining({ number: "00", name: "=1+1, <b>" })]) as unknown,
    });
    await teams.import(file);
    expect(await teams.checked("Hawks")).toEqual(before);
  });

  it("reads the same in other spellings, and a bad one changes nothing", async () => {
    const { teams, exported } = await tableWithTeams();
    const before = await exported();
    const clean = await teams.read("number,name,position\n7,Zoë,QB\n", "Owls");
    for (const file of [
      "\ufeffNo.;Player;Pos\r\n7;Zoë;quarterback\r\n\r\n",
      "team,number,name,position\nOwls,7,Zoë,QB\nTotal,7,,\n",
      "```\nteam,number,name,position\nOwls,7,Zoë,QB\n```\n",
      "Our roster\n\n#\tName\tPosition\n#7\t Zoë \tqb",
    ])
      expect(await teams.read(file, "Owls"), file).toEqual(clean);
    for (const [file, reason] of [
      ["team,number\nHawks,7\nHawks,7\n", /line 3/i],
      ["team,number\nHawks,100\n", /100/],
      ["team,number,color\nHawks,1,bluish\n", /not a color/],
      ["team,name\nHawks,Passer\n", /number/],
    ] as const)
      expect(await teams.read(file)).toEqual({ ok: false, reasons: [expect.stringMatching(reason)] });
    expect(await exported()).toBe(before);
  });

  it("is checked against BuzzBall's numbers", async () => {
    const { faults } = await (await tableWithTeams()).teams.checked("Bears");
    expect(faults).toEqual([expect.stringContaining("54 cannot play FB"), expect.stringContaining("roster.size")]);
  });

  it("cannot be changed by one coach", async () => {
    const { links, teams } = await tableWithTeams();
    const { id } = (await teams.checked("Hawks")).team;
    expect(await teamsAt(links.home).send({ type: "remove-team", team: id })).toMatchObject({ ok: false });
    expect((await teams.list()).teams).toHaveLength(2);
  });
});

it("plays a season, whose leaders and standings follow corrections and undo", async () => {
  const { teams, page } = await tableWithTeams(newFolder(), ["--preset", "boxed-set"]);
  const ids = (await teams.list()).teams.map(({ id }) => id);
  await teams.does({ type: "schedule", name: "Winter", teams: ids, meetings: 2 });
  const [{ id: season }] = (await teams.list()).seasons;
  const fixtures = (await teams.season(season)).fixtures;
  const play = async (home: string) => {
    const fixture = present(fixtures.find((each) => each.home.name === home)).number;
    await teams.does({ type: "play", game: await teams.gameId(), season, fixture });
    await expect.poll(() => page.state.game.teams.home).toBe(home);
  };
  const rushers = async () =>
    present((await teams.season(season)).leaders.find(({ figure }) => figure === "rushingYards")).leaders.map(
      ({ player, value }) => `${player.name} ${value}`,
    );
  const { players } = (await teams.checked("Hawks")).team;
  const credit = (name: string) => {
    const player = present(players.find((each) => each.name === name)).id;
    return page.does({ type: "credit", line: present(page.state.playByPlay.at(-1)).line, role: "rusher", player });
  };

  await play("Hawks");
  await page.does(...OPENING, "handoff", { kind: "tackle", spot: 27 });
  await credit("Passer");
  await credit("Runner");
  expect(await rushers()).toEqual(["Runner 7"]);
  await page.does("handoff", { kind: "tackle", spot: 29 });
  await credit("Runner");
  expect(await rushers()).toEqual(["Runner 9"]);
  await page.does({ type: "undo", backTo: present(page.state.undo).backTo });
  await page.does({ type: "undo", backTo: present(page.state.undo).backTo });
  expect(await rushers()).toEqual(["Runner 7"]);

  const lastPlay = { type: "amend", key: "plays-used", value: 10 } as const;
  await page.does("handoff", "touchdown", "good", lastPlay, "second-half", lastPlay);
  await play("Bears");
  const report = await teams.season(season);
  expect(report.standings.map(({ team, wins, losses }) => [team.name, wins, losses])).toEqual([
    ["Hawks", 1, 0],
    ["Bears", 0, 1],
  ]);
  expect(await (await teams.get(seasonFilePath("leaders.csv", season))).text()).toMatch(/Runner.*7/);
});

/** A table's teams and seasons, reached over HTTP as its pages reach them. */
import { randomUUID } from "node:crypto";
import { expect } from "vitest";
import type { Refusal, Reply } from "../../controller/messages/commands.js";
import type { GameList } from "../../controller/messages/game-report.js";
import type { SeasonReport } from "../../controller/messages/season-report.js";
import { tokensIn } from "../../controller/messages/seat-link.js";
import { seasonFilePath, TEAM_PATHS } from "../../controller/messages/team-limits.js";
import type { CheckedTeam, ReadTeams, TeamCommand, TeamList } from "../../controller/messages/teams.js";
import type { Coach } from "../../rules/core/seats.js";
import { present } from "./present.js";

/** `link` is a seat's link. */
export function teamsAt(link: string) {
  const { origin, hash } = new URL(link);
  const get = (path: string) => fetch(origin + path);
  const json = async <Answer>(path: string) => (await (await get(path)).json()) as Answer;
  const post = async <Answer>(path: string, type: string, body: string | Uint8Array) => {
    const headers = { authorization: `Bearer ${tokensIn(hash).join(".")}`, "content-type": type };
    return (await (await fetch(origin + path, { method: "POST", headers, body: body as BodyInit })).json()) as Answer;
  };
  const send = (command: TeamCommand, id: string = randomUUID()) =>
    post<Reply>(TEAM_PATHS.commands, "application/json", JSON.stringify({ id, command }));
  const does = async (command: TeamCommand) => expect(await send(command), command.type).toEqual({ ok: true });
  const read = (file: string | Uint8Array, name = "") =>
    post<ReadTeams | Refusal>(`${TEAM_PATHS.read}?name=${encodeURIComponent(name)}`, "application/octet-stream", file);
  const list = () => json<TeamList>(TEAM_PATHS.list);
  const checked = async (name: string) => {
    const { id } = present((await list()).teams.find((team) => team.name === name));
    return json<CheckedTeam>(`${TEAM_PATHS.roster}/${id}`);
  };
  const gameId = async () => (await json<GameList>("/api/games")).games[0].id;
  return {
    get,
    send,
    does,
    read,
    list,
    checked,
    gameId,
    /** Saves the teams of a spreadsheet. `name` is for one that names no team. */
    async import(file: string | Uint8Array, name?: string) {
      const found = await read(file, name);
      if (!found.ok) throw new Error(found.reasons.join(" "));
      await does({ type: "save-teams", teams: [...found.teams] });
    },
    /** Gives a side of the present game the saved team of this name. */
    async pick(coach: Coach, name: string) {
      await does({ type: "pick", game: await gameId(), coach, team: (await checked(name)).team.id });
    },
    season: (id: string | null = null) => json<SeasonReport>(seasonFilePath("season.json", id)),
  };
}

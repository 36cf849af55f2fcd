/** A league's server as a real process, and a client for its routes. */
import { randomUUID } from "node:crypto";
import { writeFileSync } from "node:fs";
import { expect } from "vitest";
import { COMPUTER_TEAMS } from "../../competition/league/computer-owners.js";
import { LEAGUE_PATHS, type LeagueCommand, type LeagueState } from "../../controller/messages/league.js";
import { startCli } from "./cli.js";

/** Four possessions in all, so that a match is quick. */
export function shortGamesAt(path: string, more = {}): string {
  writeFileSync(path, JSON.stringify({ "five.house.half": 1, ...more }));
  return path;
}

export async function serveLeague(data: string, ...flags: string[]) {
  const cli = startCli(["league", "serve", "--data", data, "--port", "0", ...flags]);
  const [, link, origin, commissioner] = await cli.printed(/Commissioner:\s+((http\S+)\/#seat=(\S+))\s/);
  const headersFor = (token = "") => ({ authorization: `Bearer ${token}`, "content-type": "application/json" });
  const get = (path: string, token?: string) => fetch(origin + path, { headers: headersFor(token) });
  const post = async (path: string, token: string, body: unknown) => {
    const response = await fetch(origin + path, {
      method: "POST",
      headers: headersFor(token),
      body: JSON.stringify(body),
    });
    return {
      status: response.status,
      ...((await response.json()) as { ok: boolean; reasons?: string[]; token?: string }),
    };
  };
  const ask = (token: string, command: LeagueCommand, id: string = randomUUID()) =>
    post(LEAGUE_PATHS.commands, token, { id, command });
  const must = async (token: string, command: LeagueCommand) =>
    expect(await ask(token, command)).toEqual({ status: 200, ok: true });
  const state = async (token?: string) => (await (await get(LEAGUE_PATHS.state, token)).json()) as LeagueState;
  return {
    ...{ cli, link, origin, commissioner, get, post, ask, must, state },

    /** Gives the people's tokens, by owner id. They join first. */
    async found(people: string[], computers = 0): Promise<Record<string, string>> {
      const tokens: Record<string, string> = {};
      for (const [index, name] of people.entries()) {
        await must(commissioner, { type: "add-owner", name, color: "#4db2ff", isComputer: false });
        const owner = `o${index + 1}`;
        tokens[owner] = (await post(LEAGUE_PATHS.seats, commissioner, { owner })).token ?? "";
      }
      for (const team of COMPUTER_TEAMS.slice(0, computers))
        await must(commissioner, { type: "add-owner", ...team, isComputer: true });
      const firstKickoffMs = Date.now() + 86_400_000;
      await must(commissioner, {
        type: "start-season",
        firstKickoffMs,
        minutesBetween: 1440,
        meetings: 1,
        playoffTeams: 2,
      });
      return tokens;
    },

    /** Brings the next lock or kickoff forward to now. */
    async hurry() {
      const { matches, next } = await state();
      const match = matches.find(({ id }) => id === next);
      await must(commissioner, { type: "hurry", match: next ?? "", stage: match?.stage as "locked" });
    },

    reaches: (day: number, stage: string) =>
      expect
        .poll(
          async () => [
            ...new Set((await state()).matches.filter((match) => match.day === day).map((match) => match.stage)),
          ],
          { interval: 200, timeout: 90_000 },
        )
        .toEqual([stage]),
  };
}

import { execFileSync } from "node:child_process";
import { randomUUID } from "node:crypto";
import { readdirSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { DataFolder } from "../../../controller/table/storage/data-folder.js";
import { BLANK_CHECKLIST } from "../../../controller/messages/checklist.js";
import type { Action } from "../../../controller/messages/commands.js";
import { seatLink } from "../../../controller/messages/seat-link.js";
import { runCli, startCli } from "../../support/cli.js";
import { startPtyBoard } from "../../support/pty-board.js";
import { startPtyRelay } from "../../support/ready-made.js";
import { scratchFolder } from "../../support/scratch.js";
import { openSocketPage } from "../../support/socket-page.js";
import { OPENING, serving } from "./serving.js";

const scratch = scratchFolder();

const naming = (count: number): Action => ({ type: "name-teams", teams: { home: String(count), visitor: "Owls" } });

it("has all that a page was told or shown, when it is killed in the middle of a stream of commands", async () => {
  const data = scratch(randomUUID());
  let [sent, told] = [0, 0];
  for (const killAfter of [1, 2, 5, 9, 14, 20, 0]) {
    const { cli, page } = await serving(data);
    expect(Number(page.state.game.teams.home) || 0).toBeGreaterThanOrEqual(told);
    if (killAfter === 0) break;
    const last = sent + killAfter;
    for (let count = 0; count < 40; count++) {
      const mine = ++sent;
      void page.send(naming(mine)).then(
        ({ ok }) => {
          if (ok) told = mine;
          if (mine === last) cli.child.kill("SIGKILL");
        },
        () => undefined,
      );
      await new Promise(setImmediate);
    }
    await cli.exited;
    await expect.poll(() => page.socket.connected).toBe(false);
    expect(told).toBeGreaterThanOrEqual(last);
    told = Math.max(told, Number(page.state.game.teams.home));
  }
});

it("resumes a game that was killed with the board running, with the motor off", async () => {
  const [data, pty] = [scratch(randomUUID()), await startPtyBoard()];
  onTestFinished(() => pty.close());
  const first = await serving(data, ["--serial", pty.path]);
  await first.page.does(...OPENING, "both-set", "handoff");
  await first.page.press();
  await expect.poll(() => first.page.state.game.running).toBe(true);
  await first.cli.stop("SIGKILL");
  await expect.poll(() => pty.board.motorOn).toBe(false);

  const heard = pty.received.length;
  const { cli, page } = await serving(data, ["--serial", pty.path]);
  await cli.printed(/Visitor at Home is where it was left/);
  expect(page.state).toMatchObject({
    game: { id: first.page.state.game.id, running: false, runs: [{ stoppage: { why: "restart" } }] },
    view: { scoreboard: first.page.state.view.scoreboard },
    switch: { motor: "off", blockers: [] },
  });
  expect(pty.received.slice(heard).join()).not.toContain("RUN");
  await page.does({ kind: "tackle", spot: 27 });
  expect(page.state.view.scoreboard.situation).toBe("2nd & 3");
});

const hazardIn = (data: string) => new DataFolder(data).loadHazard(expect.unreachable);

it("keeps every program from starting a stuck relay, until someone presses Checked", async () => {
  const [data, pty] = [scratch(randomUUID()), await startPtyBoard()];
  onTestFinished(() => pty.close());
  await new DataFolder(data).saveHazard("stuck");
  const flags = ["--serial", pty.path, "--data", data];
  expect(await runCli(["motor", "run", "--seconds", "1", ...flags])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("may be stuck"),
  });
  expect(await runCli(["doctor", "--no-camera", "--interactive", ...flags])).toMatchObject({
    code: 1,
    stdout: expect.stringMatching(/PROBLEM +motor +The bases kept moving/),
  });

  const { cli, page } = await serving(data, ["--serial", pty.path]);
  await page.does(...OPENING, "both-set", "handoff");
  expect((await page.press()).reply).toMatchObject({ reasons: [expect.stringContaining("Check the relay")] });
  expect(pty.received.join()).not.toContain("RUN");
  await page.does({ type: "clear-alarm" });
  await cli.stop();
  expect(await hazardIn(data)).toBeNull();
});

it("raises the alarm after a crash in a run, until a relay with no timer has been reached and sent OFF", async () => {
  const [data, pty] = [scratch(randomUUID()), await startPtyRelay("lcus")];
  onTestFinished(() => pty.close());
  await new DataFolder(data).saveChecklist({ ...BLANK_CHECKLIST, relay: { kind: "lcus", port: pty.path } });
  const first = await serving(data);
  await expect.poll(() => first.page.state.switch).toMatchObject({ relayTrouble: null, motor: "off" });
  await first.page.does(...OPENING, "both-set", "handoff");
  await first.page.press();
  await expect.poll(() => hazardIn(data)).toBe("left-on");
  await first.cli.stop("SIGKILL");
  await pty.unplug();

  const { page } = await serving(data);
  expect(page.state.switch.alarm?.message).toContain("Unplug the board if it is running.");
  await pty.plugIn();
  await expect.poll(() => [page.state.switch.alarm, pty.relay.motorOn]).toEqual([null, false]);
  await expect.poll(() => hazardIn(data)).toBeNull();
});

it("turns off a relay that a crash left on, without waiting for its games to open", async () => {
  const [data, pty] = [scratch(randomUUID()), await startPtyRelay("lcus")];
  onTestFinished(() => pty.close());
  await new DataFolder(data).saveChecklist({ ...BLANK_CHECKLIST, relay: { kind: "lcus", port: pty.path } });
  const first = await serving(data);
  await expect.poll(() => first.page.state.switch).toMatchObject({ relayTrouble: null, motor: "off" });
  await first.page.does(...OPENING, "both-set", "handoff");
  await first.page.press();
  await expect.poll(() => pty.relay.motorOn).toBe(true);
  await first.cli.stop("SIGKILL");
  expect(pty.relay.motorOn).toBe(true);

  // Opening a named pipe waits for its other end, so this stands for a check that never finishes.
  for (const name of ["games.db", "games.db-wal"]) rmSync(join(data, name));
  execFileSync("mkfifo", [join(data, "games.db")]);
  const cli = startCli(["serve", "--port", "0", "--data", data]);
  onTestFinished(async () => void (await cli.stop("SIGKILL")));
  await expect.poll(() => pty.relay.motorOn).toBe(false);
});

it("does nothing twice for a command that is repeated after a restart, and refuses any other from before it", async () => {
  const data = scratch(randomUUID());
  const first = await serving(data);
  await first.page.does(...OPENING);
  const { version } = first.page.state;
  const timeout: Action = { type: "move", move: { kind: "timeout", coach: "home" } };
  expect(await first.page.send(timeout, "once")).toEqual({ ok: true });
  await first.cli.stop("SIGKILL");

  const { page } = await serving(data);
  expect(await page.send(timeout, "once", version)).toEqual({ ok: true });
  expect(await page.send(timeout, "once")).toEqual({ ok: true });
  for (let old = 0; old <= first.page.state.version; old++)
    expect(await page.send(timeout, `late ${old}`, old)).toMatchObject({
      reasons: [expect.stringContaining("changed")],
    });
  expect(page.state.view.scoreboard.timeouts).toEqual({ home: 1, visitor: 2 });
});

it("keeps its seat links, and a revoked one stays revoked", async () => {
  const data = scratch(randomUUID());
  const first = await serving(data);
  const request = { id: "once", seat: "home" };
  const reissued = await (await openSocketPage(first.links.referee)).socket.emitWithAck("reissue", request);
  await first.cli.stop("SIGKILL");

  const { links } = await serving(data, ["--port", new URL(first.links.viewer).port]);
  expect(links).toMatchObject({ referee: first.links.referee, visitor: first.links.visitor });
  expect(links.home).toBe(seatLink(links.viewer, [reissued.token]));
  expect((await openSocketPage(first.links.home)).seats).toEqual([]);
  expect(await (await openSocketPage(links.referee)).socket.emitWithAck("reissue", request)).toEqual(reissued);
});

it.skipIf(process.platform === "win32")("lets only its owner read what it keeps", async () => {
  const data = scratch(randomUUID());
  await serving(data);
  const names = readdirSync(data).filter((name) => name.startsWith("games.db"));
  expect(names).toContain("games.db-wal");
  for (const name of [".", ...names]) expect([name, statSync(join(data, name)).mode & 0o077]).toEqual([name, 0]);
});

it("resumes a simulated game, and keeps it and its links apart from the real table's", async () => {
  const data = scratch(randomUUID());
  const real = await serving(data);
  await real.page.does(naming(1));
  const simulated = await serving(data, ["--simulate"]);
  expect(simulated.page.state.game.teams.home).toBe("Home");
  expect(new URL(simulated.links.referee).hash).not.toBe(new URL(real.links.referee).hash);
  await simulated.page.does(naming(2));
  await Promise.all([real.cli.stop(), simulated.cli.stop("SIGKILL")]);

  expect((await serving(data)).page.state.game.teams.home).toBe("1");
  expect((await serving(data, ["--simulate"])).page.state.game.teams.home).toBe("2");
});

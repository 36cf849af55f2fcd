import { describe, expect, it } from "vitest";
import { encodeFrame } from "../../../firmware-protocol/frame.js";
import { connectedRig, peek, runningRig } from "./rig.js";

describe("a run", () => {
  it("lasts until the board's timer ends it", async () => {
    const { rig, motor } = await connectedRig();
    const states: string[] = [];
    motor.onStatus(({ state }) => states.push(state));
    const ended = motor.run(3000);
    await rig.pass(3010);
    expect(await ended).toMatchObject({ why: "timer", ranMs: 3000 });
    expect(states).toEqual(["starting", "on", "off"]);
  });

  it("has pings every 50 ms before, during and after it", async () => {
    const { rig, motor } = await connectedRig();
    void motor.run(500);
    await rig.pass(1000);
    const gapsMs = rig.written.slice(1).map(({ atMs }, index) => atMs - rig.written[index].atMs);
    expect(Math.max(...gapsMs)).toBe(50);
    expect(rig.wordsSince(0)).toEqual(["HELLO", "PING", "RUN", "PING"]);
  });

  it("is numbered from 1, and repeated under the same number until answered", async () => {
    const { rig, motor } = await connectedRig();
    let losses = 2;
    rig.down.loses = () => losses-- > 0;
    for (let count = 0; count < 2; count++) {
      void motor.run(100);
      await rig.pass(300);
    }
    const runs = rig.written.filter(({ word }) => word === "RUN").map(({ line }) => line.replace(/^\d+ /, ""));
    expect(runs).toEqual(["RUN 101 1 100 0", "RUN 101 1 100 0", "RUN 101 1 100 0", "RUN 101 2 100 0"]);
  });

  it("is given up after 250 ms without an answer", async () => {
    const { rig, motor } = await connectedRig();
    const startMs = rig.nowMs;
    rig.down.loses = (line) => line.includes("RUN");
    const ended = motor.run(1000);
    await rig.pass(2000);
    expect(rig.timesOf("RUN").map((atMs) => atMs - startMs)).toEqual([0, 50, 100, 150, 200]);
    expect((await ended).why).toBe("lost");
  });

  it("is found to be over by a ping when the board's own word is lost", async () => {
    const { rig, motor } = await connectedRig();
    rig.up.loses = (line) => line.startsWith("0 ");
    const ended = motor.run(120);
    await rig.pass(200);
    expect(await ended).toMatchObject({ why: "timer", ranMs: 120 });
  });

  it.each([0, -1, NaN, 60_001, Infinity])("of %d ms is refused without a word to the board", async (leaseMs) => {
    const { rig, motor } = await connectedRig();
    expect((await motor.run(leaseMs)).why).toBe("refused");
    expect(rig.timesOf("RUN")).toEqual([]);
  });

  it("is refused while another is on, which goes on", async () => {
    const { motor, ended } = await runningRig();
    const first = peek(ended);
    expect(await motor.run(100)).toMatchObject({ why: "refused", message: expect.stringContaining("already on") });
    expect([motor.status.state, first.settled]).toEqual(["on", false]);
  });

  it("ends with the emergency stop, and none starts until that is released", async () => {
    const { rig, motor, ended } = await runningRig();
    rig.board.setButton(true);
    await rig.pass(10);
    expect((await ended).why).toBe("button");
    const second = motor.run(100);
    await rig.pass(10);
    expect(await second).toMatchObject({ why: "refused", message: expect.stringContaining("emergency stop is held") });
    rig.board.setButton(false);
    const third = motor.run(100);
    await rig.pass(200);
    expect((await third).why).toBe("timer");
  });

  it("is refused even if the board's refusal is lost", async () => {
    const { rig, motor } = await connectedRig();
    rig.board.setButton(true);
    rig.up.loses = (line) => line.includes("ERR");
    const ended = motor.run(100);
    await rig.pass(100);
    expect([(await ended).why, motor.status.state]).toEqual(["refused", "off"]);
  });
});

describe("a stop", () => {
  it("is written before the call returns", async () => {
    const { rig, motor, ended } = await runningRig();
    void motor.stop();
    expect(rig.written.at(-1)?.word).toBe("STOP");
    await rig.pass(2);
    expect(await ended).toMatchObject({ why: "stop", ranMs: 120 });
  });

  it("is all that is sent until one is answered with OFF", async () => {
    const { rig, motor } = await runningRig();
    const stopMs = rig.nowMs;
    rig.down.loses = () => true;
    const stopped = peek(motor.stop());
    rig.line.push(encodeFrame(0, "STATE OFF 1 120 stop"));
    await rig.pass(120);
    expect([stopped.settled, motor.status.state, rig.wordsSince(stopMs)]).toEqual([false, "stopping", ["STOP"]]);
    rig.cutCable(false);
    await rig.pass(40);
    expect(rig.timesOf("STOP").map((atMs) => atMs - stopMs)).toEqual([0, 50, 100, 150]);
    expect([stopped.settled, rig.board.motorOn]).toEqual([true, false]);
  });

  it("is not taken as done on a late answer to an earlier stop", async () => {
    const { rig, motor } = await connectedRig();
    rig.up.delayMs = 80;
    void motor.stop();
    await rig.pass(85);
    void motor.run(5000);
    rig.down.loses = () => true;
    const stopped = peek(motor.stop());
    await rig.pass(100);
    expect([rig.board.motorOn, stopped.settled]).toEqual([true, false]);
  });

  it("ends the repeats of an unanswered RUN", async () => {
    const { rig, motor } = await connectedRig();
    rig.down.loses = (line) => line.includes("RUN");
    const ended = motor.run(1000);
    void motor.stop();
    await rig.pass(500);
    expect(rig.timesOf("RUN")).toHaveLength(1);
    expect(await ended).toMatchObject({ why: "stop", ranMs: 0 });
  });

  it("from inside a listener leaves every listener with the latest status", async () => {
    const { rig, motor } = await connectedRig();
    const states: string[] = [];
    motor.onStatus(({ state }) => state === "on" && void motor.stop());
    motor.onStatus(({ state }) => states.push(state));
    void motor.run(1000);
    await rig.pass(10);
    expect(states).toEqual(["starting", "stopping", "off"]);
  });

  it("comes before closing, after which nothing starts", async () => {
    const { rig, motor, ended } = await runningRig();
    const closed = motor.close();
    expect(rig.line.destroyed).toBe(false);
    await rig.pass(5);
    await closed;
    expect([(await ended).why, rig.board.motorOn, rig.line.destroyed, rig.timerCount]).toEqual([
      "stop",
      false,
      true,
      0,
    ]);
    expect((await motor.run(100)).why).toBe("refused");
    await motor.close();
  });
});

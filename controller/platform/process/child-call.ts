import { fork } from "node:child_process";
import { connectRpc } from "../worker-rpc.js";

interface ChildCall {
  /** The function of the module to call, and its one argument. */
  readonly name: string;
  readonly input: unknown;
  /** The functions that the child can call. */
  readonly functions?: object;
  readonly signal?: AbortSignal;
}

/**
 * Does work on a video in a child process, so that this process stays responsive, and the work's memory is freed when it
 * ends. The child can be killed in the middle of a frame, and its ffmpeg then exits on the closed pipe. A failure rejects
 * with one sentence.
 */
export async function callInChild(module: URL, { name, input, functions, signal }: ChildCall): Promise<unknown> {
  const child = fork(module, {
    serialization: "advanced",
    stdio: ["ignore", "ignore", "inherit", "ipc"],
    execArgv: [],
    killSignal: "SIGKILL",
    signal,
  });
  const connection = connectRpc<Record<string, (input: unknown) => unknown>>(child, functions);
  child.on("error", (error) => connection.disconnect(error));
  child.on("exit", () =>
    connection.disconnect(new Error("The work on the video stopped unexpectedly, perhaps for lack of memory.")),
  );
  try {
    return await connection.call[name](input);
  } finally {
    child.kill("SIGKILL");
  }
}

import { randomUUID } from "node:crypto";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { defineConfig } from "vitest/config";
import { skipped } from "./scripts/skipped-tests.mjs";

export default defineConfig({
  test: {
    include: ["tests/**/*.test.ts"],
    exclude: skipped.map(({ file }) => file),
    globalSetup: "scripts/skipped-tests.mjs",
    setupFiles: "tests/support/undeclared-programs.mjs",
    // No test may read or write the games, set-up or ports of whoever runs it. `startCli` gives each program a folder of its own.
    env: { BUZZREF_DATA: join(tmpdir(), `buzzref-test-${randomUUID()}`), BUZZREF_PORTS: "" },
    // Tests decode video and start browsers on as few as two cores. These limits catch hangs, not slowness.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 30_000, interval: 20 } },
    // The board cuts the motor after 250 ms of silence, so a test with real processes must not be starved by another.
    fileParallelism: false,
  },
});

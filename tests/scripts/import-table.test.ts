import { fileURLToPath } from "node:url";
import { ESLint } from "eslint";
import tseslint from "typescript-eslint";
import { describe, expect, it } from "vitest";

// The project's own configuration, less the type information, which made-up files cannot have.
const eslint = new ESLint({
  cwd: fileURLToPath(new URL("../..", import.meta.url)),
  overrideConfig: tseslint.configs.disableTypeChecked,
  ruleFilter: ({ ruleId }) => /^(buzzref\/|no-restricted-)/.test(ruleId),
});

async function brokenRules(filePath: string, code: string) {
  const [{ messages }] = await eslint.lintText(code, { filePath });
  return messages.map(({ ruleId, message }) => ruleId ?? message);
}

describe("the import table", () => {
  const FOLDERS = {
    geometry: [],
    rules: ["geometry"],
    "firmware-protocol": [],
    calibration: ["geometry"],
    vision: ["geometry", "calibration"],
    simulator: ["geometry", "rules", "firmware-protocol", "calibration"],
    competition: ["rules"],
    ui: ["geometry", "rules", "competition"],
  };

  it.each(Object.entries(FOLDERS))("lets %s import only %j", async (folder, allowed) => {
    const open: string[] = [];
    for (const other of [...Object.keys(FOLDERS), "controller", "tests"].filter((name) => name !== folder)) {
      if ((await brokenRules(`${folder}/a.ts`, `import "../${other}/b.js";`)).length === 0) open.push(other);
    }
    expect(open).toEqual(allowed);
  });

  it.each([
    ["controller/motor/a.ts", 'import type { B } from "../../geometry/time.js";'],
    ["controller/motor/a.ts", 'import { b } from "../messages/b.js";'],
    ["controller/messages/a.ts", 'import "node:fs";'],
    ["controller/messages/a.ts", 'import "fs";'],
    ["controller/messages/a.ts", 'import { b } from "../store/b.js";'],
    ["controller/table/a.ts", 'import { b } from "../motor/serial.js";'],
    ["controller/server/a.ts", 'export * from "../table/b.js";'],
    ["controller/server/a.ts", 'await import("../cli/b.js");'],
    ["controller/attic/a.ts", "export {};"],
    ["rules/core/a.ts", 'import "node:fs";'],
    ["rules/core/a.ts", 'import "sharp";'],
    ["rules/core/a.ts", 'type B = import("../../vision/b.js").B;'],
    ["ui/a.tsx", 'import "../calibration/calibrate.js";'],
    ["ui/a.tsx", 'import type { B } from "../controller/table/b.js";'],
    ["ui/a.tsx", 'import "node:path";'],
  ])("forbids %s: %s", async (file, code) => {
    expect(await brokenRules(file, code)).toEqual(["buzzref/import-table"]);
  });

  it.each([
    ["controller/motor/a.ts", 'import "../../firmware-protocol/board.js"; import "serialport";'],
    ["controller/table/a.ts", 'import type { Motor } from "../motor/motor.js"; import "../store/b.js";'],
    ["controller/server/a.ts", 'import "../messages/b.js";'],
    ["controller/cli/a.ts", 'import "../motor/serial.js"; import "../../simulator/b.js";'],
    ["ui/views/a.tsx", 'import "../../calibration/camera-model.js"; import "../../controller/messages/b.js";'],
  ])("allows %s: %s", async (file, code) => {
    expect(await brokenRules(file, code)).toEqual([]);
  });

  it.each(["Date.now()", "performance.now()", "setTimeout(f)", "Math.random()", "process.env"])(
    "keeps %s out of the rules",
    async (code) => {
      expect(await brokenRules("rules/core/a.ts", code)).toEqual([expect.stringMatching(/^no-restricted-/)]);
    },
  );
});

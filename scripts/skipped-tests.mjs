/** The tests that this computer cannot run, for lack of a program. */
import { readdirSync } from "node:fs";
import path from "node:path";
import { missingPackages } from "./programs.mjs";
import { ROOT } from "./steps.mjs";
import { needsOf } from "./test-needs.mjs";

const missing = missingPackages();
if (missing.length > 0 && process.env.BUZZREF_SKIP_NOTHING)
  throw new Error(`The tests need ${missing.join(", ")}, and none may be skipped.`);

export const skipped = readdirSync(path.join(ROOT, "tests"), { recursive: true })
  .map((test) => test.replaceAll(path.sep, "/"))
  .filter((test) => test.endsWith(".test.ts"))
  .map((test) => ({ file: `tests/${test}`, lacks: needsOf(test).filter((name) => missing.includes(name)) }))
  .filter(({ lacks }) => lacks.length > 0);

/** Vitest calls this after its own summary. */
export function teardown() {
  if (skipped.length === 0) return;
  console.log(
    `These ${skipped.length} test files were skipped. \`npm run check\` installs what they lack, and runs them.`,
  );
  for (const { file, lacks } of skipped) console.log(`  ${file}: no ${lacks.join(", ")}`);
}

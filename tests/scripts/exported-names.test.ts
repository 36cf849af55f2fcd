import { readdirSync, readFileSync } from "node:fs";
import { sep } from "node:path";
import { expect, it } from "vitest";

const ROOT = new URL("../../", import.meta.url);
const FOLDERS = "geometry rules firmware-protocol calibration vision simulator competition controller ui".split(" ");
const EXPORTED = /^export (?:async |abstract )?(?:class|function\*?|interface|type|const) (\w+)/gm;

const files = FOLDERS.flatMap((folder) =>
  readdirSync(new URL(folder, ROOT), { recursive: true, encoding: "utf8" })
    .map((file) => `${folder}/${file.replaceAll(sep, "/")}`)
    .filter((file) => /(?<!\.d)\.tsx?$/.test(file) && !file.includes("kernel/assembly/")),
);

/** Each rulebook has its own `Position`, `viewOf` and so on, which play the same part in it. */
const rulebookOf = (file: string) => /^rules\/(eleven-a-side|five-a-side\/table)\//.exec(file)?.[1];
const isOnePerRulebook = (owners: string[]) => new Set(owners.map(rulebookOf).filter(Boolean)).size === owners.length;

it("gives each exported name one meaning", () => {
  const owners = new Map<string, Set<string>>();
  for (const file of files) {
    for (const [, name] of readFileSync(new URL(file, ROOT), "utf8").matchAll(EXPORTED))
      owners.set(name, (owners.get(name) ?? new Set<string>()).add(file));
  }
  const shared = [...owners].filter(([, its]) => its.size > 1 && !isOnePerRulebook([...its])).map(([name]) => name);
  // `buzzref/protocol` and `buzzref/messages` were both released with a `Command`.
  expect(shared).toEqual(["Command"]);
});

/**
 * `npm run fuzz`: builds the firmware's portable half for this computer, under the address and undefined-behavior
 * sanitizers, and fuzzes it. `--seconds N` uses clang's libFuzzer; `--seeded N` needs only gcc, and tries N inputs.
 */
import path from "node:path";
import { parseArgs } from "node:util";
import { C_FLAGS, cSources, FIRMWARE } from "./firmware-sources.mjs";
import { fail, ROOT, run, scratchFolder } from "./steps.mjs";

const { values } = parseArgs({ options: { seconds: { type: "string", default: "60" }, seeded: { type: "string" } } });
if (!/^[1-9]\d*$/.test(values.seeded ?? values.seconds)) fail("--seconds and --seeded take a whole number above 0.");

const harness = (name) => path.join(ROOT, "tests/firmware-protocol/fuzz", name);
const fuzzer = path.join(scratchFolder(), "fuzzer");
const build = [
  ...C_FLAGS,
  ...["-O1", "-g", "-fsanitize=address,undefined", "-fno-sanitize-recover=all"],
  // Debian 12's address sanitizer can crash at start-up in a position-independent program on a newer kernel.
  ...["-fno-pie", "-no-pie"],
  `-I${path.join(FIRMWARE, "core")}`,
  ...cSources("core"),
  ...["fake-chip.c", "monitor.c", "target.c"].map(harness),
  ...["-o", fuzzer],
];
// The firmware allocates nothing, and the leak checker needs ptrace, which containers often forbid.
const env = { ...process.env, ASAN_OPTIONS: "detect_leaks=0" };

if (values.seeded) {
  run("gcc", [...build, harness("seeded.c")]);
  run(fuzzer, [values.seeded], { env });
} else {
  run("clang", [...build, "-fsanitize=fuzzer"]);
  const limits = [`-max_total_time=${values.seconds}`, "-max_len=512", "-rss_limit_mb=1024"];
  run(fuzzer, [...limits, `-dict=${harness("words.dict")}`, "-seed=620", "-print_final_stats=1"], { env });
}

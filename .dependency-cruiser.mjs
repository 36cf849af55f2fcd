/** Says which folder may import which. `npm run lint` enforces it. Imports of types count like any other. */

const LIBRARIES = "geometry rules firmware-protocol calibration vision simulator competition".split(" ");
const SHARED = [...LIBRARIES, "controller/messages", "controller/platform", "controller/motor"];
const BROWSER_SAFE = [
  "geometry",
  "rules",
  "competition",
  "calibration/camera-model",
  "calibration/projector",
  "calibration/boards",
  "controller/messages",
];
const PAGES = [...BROWSER_SAFE, "ui/shared", "ui/evidence"];

/** The folders that start threads of their own share the controller's one call layer, which imports nothing of the project. */
const WORKER_RPC = "controller/platform/worker-rpc";

/** A folder may import its own files and those listed. A folder inside another follows its own row. */
const IMPORTS = {
  geometry: [],
  rules: ["geometry"],
  "firmware-protocol": [],
  calibration: ["geometry"],
  vision: ["geometry", "calibration", WORKER_RPC, "controller/platform/process/short-pauses"],
  simulator: ["geometry", "calibration", "firmware-protocol", "rules", WORKER_RPC],
  competition: ["rules"],
  "controller/messages": LIBRARIES,
  "controller/platform": ["geometry/time", "controller/messages"],
  "controller/motor": ["firmware-protocol", "controller/messages", "controller/platform"],
  "controller/table": SHARED,
  "controller/desk": ["geometry/time", "rules", "competition", "controller/messages", "controller/platform"],
  "controller/league": SHARED,
  "controller/review": SHARED,
  "controller/bench": [...SHARED, "controller/table", "controller/desk", "controller/league", "controller/review"],
  "controller/home": [...SHARED, "controller/table", "controller/desk", "controller/league", "controller/review"],
  "controller/cli": [...LIBRARIES, "controller"],
  "ui/shared": BROWSER_SAFE,
  "ui/evidence": PAGES,
  "ui/home": PAGES,
  "ui/table": PAGES,
  "ui/desk": PAGES,
  "ui/league": PAGES,
  "ui/review": PAGES,
};

const within = (folders) => `^(${folders.join("|")})[/.]`;
const FOLDERS = Object.keys(IMPORTS);

const folderRules = Object.entries(IMPORTS).map(([folder, allowed]) => ({
  name: `imports-of-${folder}`,
  from: { path: within([folder]), pathNot: within(FOLDERS.filter((other) => other.startsWith(`${folder}/`))) },
  to: { dependencyTypes: ["local"], pathNot: within([folder, ...allowed]) },
}));

export default {
  forbidden: [
    ...folderRules,
    { name: "no-cycles", from: {}, to: { circular: true } },
    { name: "folder-has-no-row", from: { pathNot: within(FOLDERS) }, to: { dependencyTypes: ["local"] } },
    { name: "worker-rpc-stands-alone", from: { path: within([WORKER_RPC]) }, to: { dependencyTypes: ["local"] } },
    {
      name: "runs-in-a-browser",
      from: { path: within([...BROWSER_SAFE, "ui"]) },
      to: { dependencyTypes: ["core"] },
    },
    {
      name: "messages-run-in-a-browser",
      from: { path: within(["controller/messages"]) },
      to: { dependencyTypes: ["local"], dependencyTypesNot: ["type-only"], pathNot: within(BROWSER_SAFE) },
    },
    {
      // The benchmarks stage BuzzBall plays, and the league has its own part of five-a-side.
      name: "programs-go-through-rulebook",
      from: { path: within(["controller", "ui"]), pathNot: within(["controller/bench"]) },
      to: { path: within(["rules/eleven-a-side", "rules/five-a-side/table", "rules/five-a-side/rulebook"]) },
    },
    {
      // The rulebooks would add over 200 kB to the script that a phone must load.
      name: "review-page-loads-no-rulebook",
      from: { path: within(["ui/review", "ui/shared", "ui/evidence"]) },
      to: { path: within(["rules/rulebooks"]) },
    },
    {
      name: "rules-use-only-zod",
      from: { path: within(["rules"]) },
      to: { path: "node_modules/", pathNot: "node_modules/zod/" },
    },
  ].map((rule) => ({ severity: "error", ...rule })),
  options: {
    tsPreCompilationDeps: true,
    preserveSymlinks: true,
    doNotFollow: { path: "node_modules" },
    exclude: { path: "^(ui/vite\\.config|dist/)" },
  },
};

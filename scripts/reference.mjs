/** `npm run reference`: writes the manual's pages on routes and sockets, and docs/api. With --check it only compares them. */
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { format, resolveConfig } from "prettier";
import { openApiOf, ROUTE_TYPES, routesPage } from "./reference/openapi.mjs";
import { SERVERS } from "./reference/routes.mjs";
import { SOCKET_TYPES, socketsOf, socketsPage } from "./reference/sockets.mjs";
import { compileTypes } from "./reference/type-schemas.mjs";
import { fail, ROOT } from "./steps.mjs";

const { version } = JSON.parse(readFileSync(path.join(ROOT, "package.json"), "utf8"));
const compiled = compileTypes([...ROUTE_TYPES, ...SOCKET_TYPES]);
const sockets = socketsOf(compiled);

const files = [
  ["routes.md", routesPage()],
  ["sockets.md", socketsPage(sockets)],
  ["api/sockets.json", JSON.stringify(sockets)],
  ...Object.entries(SERVERS).map(([name, server]) => [
    `api/${name}.openapi.json`,
    JSON.stringify(openApiOf(server, compiled, version)),
  ]),
];

for (const [name, draft] of files) {
  const filepath = path.join(ROOT, "docs", name);
  const text = await format(draft, { ...(await resolveConfig(filepath)), filepath });
  if (existsSync(filepath) && readFileSync(filepath, "utf8") === text) continue;
  if (process.argv.includes("--check")) fail(`docs/${name} is out of date. Run npm run reference.`);
  mkdirSync(path.dirname(filepath), { recursive: true });
  writeFileSync(filepath, text);
}

/** One server's routes as an OpenAPI document, and all of them as a page of the manual. */
import { jsonSchemaOf, tableOf } from "./writing.mjs";
import { REFUSAL, SERVERS } from "./routes.mjs";
import { TypeSchemas } from "./type-schemas.mjs";

const isMediaType = (what) => typeof what === "string" && /^[a-z]+\/[a-z-]+$/.test(what);

export const ROUTE_TYPES = [
  REFUSAL,
  ...Object.values(SERVERS).flatMap(({ routes }) => routes.map(({ gives }) => gives)),
].filter((gives) => typeof gives === "string" && !isMediaType(gives));

function parametersOf({ path, query }) {
  const { properties = {}, required = [] } = query === undefined ? {} : jsonSchemaOf(query);
  return [
    ...[...path.matchAll(/\{(\w+)\}/g)].map(([, name]) => ({
      name,
      in: "path",
      required: true,
      schema: { type: "string" },
    })),
    ...Object.entries(properties).map(([name, schema]) => ({
      name,
      in: "query",
      required: required.includes(name),
      schema,
    })),
  ];
}

/** Such as getGamesRunsByRun. */
const operationIdOf = ({ method, path }) =>
  method +
  path
    .replace("/api", "")
    .replace(/\{(\w+)\}$/, "by/$1")
    .replaceAll(/\{\w+\}/g, "")
    .replaceAll(/\W+(\w)/g, (_, letter) => letter.toUpperCase());

export function openApiOf({ command, port, routes }, { checker, typeOf }, version) {
  const types = new TypeSchemas(checker, "#/components/schemas/");
  const contentOf = (what) =>
    isMediaType(what)
      ? { [what]: {} }
      : { "application/json": { schema: typeof what === "string" ? types.of(typeOf(what)) : jsonSchemaOf(what) } };
  const paths = {};
  for (const route of routes) {
    const { method, path, summary, seat, takes, gives } = route;
    (paths[path] ??= {})[method] = {
      operationId: operationIdOf(route),
      summary,
      ...(seat && { description: `Token: ${seat.toLowerCase()}.` }),
      security: seat ? [{ token: [] }] : [],
      parameters: parametersOf(route),
      ...(takes && { requestBody: { required: true, content: contentOf(takes) } }),
      responses: {
        200: { description: "The answer.", content: contentOf(gives) },
        default: { description: "Why there is none.", content: contentOf(REFUSAL) },
      },
    };
  }
  const isGuarded = routes.some(({ seat }) => seat);
  return {
    openapi: "3.1.0",
    info: { title: `buzzref ${command}`, version, license: { name: "MIT", identifier: "MIT" } },
    servers: [{ url: `http://127.0.0.1:${port}` }],
    paths,
    components: {
      schemas: types.named,
      ...(isGuarded && { securitySchemes: { token: { type: "http", scheme: "bearer" } } }),
    },
  };
}

export const routesPage = () => `# HTTP routes

\`npm run reference\` writes this page, and an OpenAPI 3.1 file for each server, from the zod schemas that check requests and the types of the answers.

A token goes in an \`Authorization: Bearer\` header. It is what follows the \`=\` in a seat's link. A route that fails answers
\`{"ok": false, "reasons": ["A sentence."]}\`, and so does a command that the rules refuse, though with status 200. Later releases may add keys to any answer.
A request from another site's page, or under a stranger's host name, gets 403. See [Limits](limits.md) for sizes and rates.

${Object.entries(SERVERS)
  .map(
    ([name, { command, routes }]) => `## buzzref ${command}

[${name}.openapi.json](api/${name}.openapi.json)

${tableOf(
  ["Route", "What", "Token"],
  routes.map(({ method, path, summary, seat = "" }) => [`\`${method.toUpperCase()} ${path}\``, summary, seat]),
)}`,
  )
  .join("\n\n")}
`;

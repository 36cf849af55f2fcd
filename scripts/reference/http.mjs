/** Each server's routes as an OpenAPI document, and as a section of the routes' page. */
import swagger from "@fastify/swagger";
import { createJsonSchemaTransform } from "fastify-type-provider-zod";
import { addDeskRoutes } from "../../dist/controller/desk/routes.js";
import { addHomeRoutes } from "../../dist/controller/home/routes.js";
import { addLeagueRoutes } from "../../dist/controller/league/routes.js";
import { addHealthRoute, guardedApi } from "../../dist/controller/platform/http/http.js";
import { BUZZREF_VERSION } from "../../dist/controller/platform/version.js";
import { addReviewRoutes } from "../../dist/controller/review/routes.js";
import { addFrameRoute } from "../../dist/controller/table/browser-camera/routes.js";
import { USUAL_PHONE_PORT } from "../../dist/controller/table/browser-camera/phone-site.js";
import { Replays } from "../../dist/controller/table/recording/routes.js";
import { addTableRoutes } from "../../dist/controller/table/server/server.js";
import { addBoardRoutes } from "../../dist/controller/table/standalone-board/routes.js";
import { STANDARD_EQUIPMENT } from "../../dist/simulator/equipment.js";
import { commandsOf } from "./commands.mjs";
import { answerTypesOf, exportedType, TypeSchemas } from "./type-schemas.mjs";
import { code, describePipes, kindsOf, kindsTable, tableOf, withKeys } from "./writing.mjs";

/** No handler is ever called, so the routes are given only what they need in order to be added. */
const SERVERS = {
  home: { command: "home", addRoutes: (app) => addHomeRoutes(app, {}) },
  table: {
    command: "serve",
    addRoutes: (app) => addTableRoutes(app, { replays: new Replays({}), teams: {}, benchStore: {} }),
  },
  camera: {
    command: "serve",
    url: `https://127.0.0.1:${USUAL_PHONE_PORT}`,
    addRoutes: (app) => addFrameRoute(app, {}),
  },
  desk: { command: "desk", addRoutes: (app) => addDeskRoutes(app, {}) },
  league: { command: "league serve", addRoutes: (app) => addLeagueRoutes(app, {}) },
  review: { command: "review", addRoutes: (app) => addReviewRoutes(app, {}) },
  board: { command: "board", addRoutes: (app) => addBoardRoutes(app, { equipment: STANDARD_EQUIPMENT }) },
};

const requestSchemas = createJsonSchemaTransform({ zodToJsonConfig: { override: describePipes } });

/** Gives a name such as getGamesRunsByRun. */
const operationIdOf = (method, url) =>
  method.toLowerCase() +
  url
    .replace("/api", "")
    .replace(/:(\w+)$/, "by/$1")
    .replaceAll(/:\w+/g, "")
    .replaceAll(/\W+(\w)/g, (_, letter) => letter.toUpperCase());

function defaultPortOf(name) {
  const { command } = commandsOf().find((each) => each.name === name);
  return command.options.find(({ long }) => long === "--port").defaultValue;
}

async function documentOf(server, program, answerTypes) {
  const { command, url, addRoutes } = SERVERS[server];
  const types = new TypeSchemas(program, "#/components/schemas/");
  const json = (type) => ({ "application/json": { schema: types.of(type) } });
  const refusal = json(exportedType(program, "Refusal"));
  const responses = {};

  const { app } = guardedApi({ host: "localhost" });
  await app.register(swagger, {
    convertConstToEnum: false,
    openapi: {
      openapi: "3.1.0",
      info: { title: `buzzref ${command}`, version: BUZZREF_VERSION, license: { name: "MIT", identifier: "MIT" } },
      servers: [{ url: url ?? `http://127.0.0.1:${defaultPortOf(command)}` }],
      components: { securitySchemes: { token: { type: "http", scheme: "bearer" } } },
    },
    transform({ route: { method }, ...route }) {
      const { hide, summary, produces } = route.schema ?? {};
      if (hide) return route;
      if (!produces && !answerTypes.has(summary)) throw new Error(`${route.url} needs a summary, as a plain string.`);
      const url = route.url.replace(/\/$/, "");
      const operationId = operationIdOf(method, url);
      const content = produces ? { [produces[0]]: {} } : json(answerTypes.get(summary));
      responses[operationId] = {
        200: { description: "The request was answered.", content },
        default: { description: "The request was refused.", content: refusal },
      };
      return { url, schema: { security: [], ...requestSchemas(route).schema, operationId } };
    },
  });
  if (server !== "board") addHealthRoute(app);
  await addRoutes(app);
  await app.ready();

  const document = app.swagger();
  for (const { operation } of operationsOf(document)) operation.responses = responses[operation.operationId];
  return { ...document, components: { ...document.components, schemas: types.named } };
}

export async function openApiDocuments(program) {
  const answerTypes = answerTypesOf(program);
  const documents = {};
  for (const server of Object.keys(SERVERS)) documents[server] = await documentOf(server, program, answerTypes);
  return documents;
}

const operationsOf = ({ paths }) =>
  Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, operation]) => ({
      route: code(`${method.toUpperCase()} ${path}`),
      operation,
    })),
  );

function routeRow({ route, operation: { summary, parameters = [], security } }) {
  const query = parameters.filter((each) => each.in === "query").map((each) => [`?${each.name}`, each]);
  return [route, withKeys(summary, query), security.flatMap(({ token }) => token).join(" or ")];
}

function bodySection({ route, operation: { requestBody } }) {
  const kinds = kindsOf(requestBody?.content["application/json"]?.schema);
  return kinds.length === 0 ? [] : `These are the kinds that ${route} takes.\n\n${kindsTable(kinds, 1)}`;
}

function section(server, document) {
  const operations = operationsOf(document);
  return [
    `This server's usual address is ${code(document.servers[0].url)}, and [${server}.json](openapi/${server}.json) has its schemas.`,
    tableOf(["Route", "What it does", "Token"], operations.map(routeRow)),
    ...operations.flatMap(bodySection),
  ].join("\n\n");
}

export const routeSections = (documents) =>
  Object.fromEntries(Object.entries(documents).map(([server, document]) => [server, section(server, document)]));

/** Preloaded into a server, to print each route as Fastify is given it. */
import { subscribe } from "node:diagnostics_channel";

subscribe("fastify.initialization", ({ fastify }) =>
  fastify.addHook("onRoute", ({ method, url }) => console.log(`route ${method} ${url}`)),
);

import type { ServerOptions } from "socket.io";
import type { Site } from "./http.js";
import { LIMITS } from "./limits.js";

/** How often a server tells its pages the time. */
export const PULSE_MS = 500;

/** A WebSocket's upgrade passes by its site's hooks, so socket.io must be given the same guards. */
export const guardedSockets = (foreign: Site["foreign"]): Partial<ServerOptions> => ({
  transports: ["websocket"],
  serveClient: false,
  maxHttpBufferSize: LIMITS.messageBytes,
  allowRequest(request, decide) {
    const reason = foreign(request.headers);
    decide(reason, reason === null);
  },
});

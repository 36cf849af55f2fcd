import type { ZodType } from "zod";
import { checklistRequestSchema } from "./checklist-request.js";
import { commandSchema, fixRequestSchema, name, reissueSchema } from "./commands.js";
import { setupActionSchema } from "./setup.js";
import { simulatedRequestSchema } from "./simulated.js";
import type { PageEvents } from "./socket-events.js";
import { benchRequestSchema } from "./test-bench.js";

/** The events that carry a message. A stop carries none. */
export type EventWithMessage = Exclude<keyof PageEvents, "stop">;

export type MessageOf<Event extends EventWithMessage> = Parameters<PageEvents[Event]>[0];

/** What each message from a page is checked against. */
export const PAGE_SCHEMAS: { readonly [Event in EventWithMessage]: ZodType<MessageOf<Event>> } = {
  command: commandSchema,
  fix: fixRequestSchema,
  setup: setupActionSchema,
  checklist: checklistRequestSchema,
  simulate: simulatedRequestSchema,
  bench: benchRequestSchema,
  // A heartbeat or a release names the press that it belongs to, by that command's id.
  hold: name,
  release: name,
  reissue: reissueSchema,
};

import { z } from "zod";
import { hasLastWord } from "../../../rules/core/seats.js";
import { PRESETS, RULEBOOKS } from "../../../rules/rulebooks.js";
import { MAX_RULES_UPLOAD_BYTES, PRESETS_PATH, RULES_FILE_PATH } from "../../messages/rules-file.js";
import type { RulesFileReply } from "../../messages/rules-file.js";
import { SETTINGS_FORM_PATH } from "../../messages/settings-form.js";
import { parseJson } from "../../platform/files/json.js";
import { rulesFileSchemaFor } from "../../platform/files/settings-file.js";
import { settingsFormOf } from "../../platform/files/settings-form.js";
import type { HttpApp } from "../../platform/http/http.js";
import { HttpError } from "../../platform/http/refusals.js";
import { acceptsTokens } from "../../platform/http/requests.js";
import { holdersIn } from "./phones-route.js";
import type { SocketOptions } from "./sockets.js";
import { seatsHeldBy } from "./table-tokens.js";

export function addRulesRoutes(app: HttpApp, { loop, tokens }: Pick<SocketOptions, "loop" | "tokens">): void {
  app.get(SETTINGS_FORM_PATH, { schema: { summary: "Gives the rulebook's settings, with their ranges." } }, () =>
    settingsFormOf(loop.rulebook),
  );
  app.get(PRESETS_PATH, { schema: { summary: "Gives the presets that a new game can start from." } }, () => PRESETS);
  app.post(
    RULES_FILE_PATH,
    {
      bodyLimit: 2 * MAX_RULES_UPLOAD_BYTES,
      schema: {
        summary: "Reads a league's rules file, and gives its rulebook and settings. It changes nothing.",
        security: acceptsTokens("any seat"),
        body: z.strictObject({ base64: z.base64() }),
      },
    },
    (request): RulesFileReply => {
      if (!hasLastWord(seatsHeldBy(holdersIn(request, tokens))))
        throw new HttpError(403, "Only the referee, or both coaches together, can load rules.");
      if (loop.state.game.running) throw new HttpError(409, "Wait until the board has stopped.");
      // A plain settings file names no rulebook, so it is read by this game's.
      const schema = rulesFileSchemaFor([loop.rulebook, ...RULEBOOKS.filter((each) => each !== loop.rulebook)]);
      try {
        const { rulebook, settings } = parseJson(Buffer.from(request.body.base64, "base64"), schema);
        return { ok: true, rulebook: rulebook.id, settings };
      } catch (error) {
        throw new HttpError(400, `Cannot read that rules file: ${(error as Error).message}.`);
      }
    },
  );
}

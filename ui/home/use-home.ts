import { useEffect, useState } from "react";
import type { Refusal } from "../../controller/messages/commands.js";
import type { HomeAction, HomeReply, HomeState } from "../../controller/messages/home.js";
import { HOME_PATH } from "../../controller/messages/home.js";
import { useJson } from "../shared/client/use-json.js";
import { request } from "../shared/guard/requests.js";

const REFRESH_MS = 1000;

export const NOT_RUNNING = "Buzzref is not running. Start it again, and this page comes back.";

export interface HomeProps {
  readonly state: HomeState;
  /** Resolves to whether the action was carried out. A refusal is shown beside the control that was pressed. */
  readonly act: (action: HomeAction, view?: string) => Promise<boolean>;
}

/** There is no time limit, since a backup with hours of video takes minutes. */
const post = (action: HomeAction): Promise<HomeReply | Refusal> =>
  fetch(HOME_PATH, { method: "POST", headers: { "content-type": "application/json" }, body: JSON.stringify(action) })
    .then((response) => response.json() as Promise<HomeReply | Refusal>)
    .catch(() => ({ ok: false, reasons: [NOT_RUNNING] }));

/**
 * `view` is the path of another of a program's pages, or the query that opens one part of its page. A link that asks
 * for set-up keeps its own query.
 */
function atView(link: string, view = ""): URL {
  const url = new URL(link);
  if (view.startsWith("/")) return new URL(view + url.hash, url);
  url.search ||= view;
  return url;
}

export function useHome(): Pick<HomeProps, "act"> & { readonly state: HomeState | null; readonly isLost: boolean } {
  const [revision, setRevision] = useState(0);
  const { value: state, fault } = useJson<HomeState>(HOME_PATH, { revision });
  // Each answer, which is a new object, starts the wait for the next. `useJson` itself retries after a fault.
  useEffect(() => {
    const timer = setTimeout(() => setRevision((count) => count + 1), REFRESH_MS);
    return () => clearTimeout(timer);
  }, [state]);
  const act: HomeProps["act"] = (action, view) =>
    request(async (refuse) => {
      const reply = await post(action);
      if (!reply.ok) refuse(reply.reasons);
      else if (reply.link !== undefined) location.assign(atView(reply.link, view));
      setRevision((count) => count + 1);
      return reply.ok;
    });
  return { state, isLost: fault !== null, act };
}

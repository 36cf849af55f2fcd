import { tokensIn } from "../../controller/messages/seat-link.js";

const KEY = "buzzref league seat";

/**
 * Takes the seat's secret out of the address, so that a replay's address can be passed on. A tab keeps its own seat, and
 * a new tab has the last that was opened.
 */
export function takeSeatToken(): string | undefined {
  const given = tokensIn(location.hash).at(0);
  try {
    const token = given ?? sessionStorage.getItem(KEY) ?? localStorage.getItem(KEY) ?? undefined;
    if (token !== undefined) sessionStorage.setItem(KEY, token);
    if (given !== undefined) localStorage.setItem(KEY, given);
    history.replaceState(null, "", `/${location.search}`);
    return token;
  } catch {
    // A browser that keeps nothing needs the secret where it is.
    return given;
  }
}

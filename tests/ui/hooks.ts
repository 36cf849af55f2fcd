import { createElement } from "react";
import { renderToString } from "react-dom/server";

/** What a hook gives when its component is first drawn. No effect runs. */
export function firstDrawn<Given>(useHook: () => Given): Given {
  const given: Given[] = [];
  renderToString(createElement(() => void given.push(useHook())));
  return given[0];
}

import type { PointerEvent } from "react";

/** Where a pointer is, in a drawing's own units. */
export function pointIn({ currentTarget, clientX, clientY }: PointerEvent<SVGSVGElement>): DOMPoint {
  return new DOMPoint(clientX, clientY).matrixTransform(currentTarget.getScreenCTM()?.inverse());
}

import { onBoard, type Pose } from "../../geometry/pose.js";
import type { Ball, Prop } from "../props.js";

/** A low piece with upright sides, from which props are built. An oval one is domed. */
export interface Slab {
  readonly shape: "box" | "oval";
  readonly pose: Pose;
  readonly lengthMm: number;
  readonly widthMm: number;
  readonly heightMm: number;
  readonly color: string;
}

/** The lengths of Tudor's set. */
const STICKS = {
  red: { lengthMm: 38, color: "#c8262c" },
  white: { lengthMm: 76, color: "#efefe9" },
  blue: { lengthMm: 152, color: "#2448b0" },
} as const;
const ORANGE = "#ec7018";
const CHAIN_YARDS = 10;

export function slabOfBall({ pose, lengthMm, widthMm, color }: Ball): Slab {
  return { shape: "oval", pose, lengthMm, widthMm, heightMm: widthMm / 2, color };
}

/** From the lowest piece to the highest. */
export function slabsOf(prop: Prop, yardMm: number): Slab[] {
  const { pose } = prop;
  const ahead = (alongMm: number): Pose => ({ ...pose, ...onBoard(pose, alongMm, 0) });
  switch (prop.kind) {
    case "stick":
      return [{ shape: "box", pose, widthMm: 4, heightMm: 2, ...STICKS[prop.color] }];
    case "marker":
      return [
        { shape: "box", pose, lengthMm: 18, widthMm: 13, heightMm: 3, color: ORANGE },
        { shape: "oval", pose, lengthMm: 10, widthMm: 6, heightMm: 6, color: "#6e3c1e" },
      ];
    case "chains": {
      const lengthMm = CHAIN_YARDS * yardMm;
      const post = { shape: "oval", lengthMm: 10, widthMm: 10, heightMm: 7, color: ORANGE } as const;
      return [
        { shape: "box", pose, lengthMm, widthMm: 1.2, heightMm: 1, color: "#b4b7ba" },
        { ...post, pose: ahead(lengthMm / 2) },
        { ...post, pose: ahead(-lengthMm / 2) },
      ];
    }
  }
}

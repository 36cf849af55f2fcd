import type { HandWork, SimulatedBase } from "../../../simulator/hand-work.js";
import { refuse, type Reply } from "../../messages/commands.js";
import { baseKeyOf, type SIMULATED_TWEAKS } from "../../messages/test-bench-terms.js";
import type { BenchKind } from "../../messages/test-bench.js";

type Tweak = (typeof SIMULATED_TWEAKS)[number];

const TWEAKS: Readonly<Record<Tweak, { readonly note: string; readonly change: Partial<SimulatedBase> }>> = {
  faster: { note: "Brushed the prongs back for speed.", change: { speedShare: 0.3 } },
  slower: { note: "Stood the prongs up to slow it.", change: { speedShare: -0.3 } },
  left: { note: "Bent the prongs to turn left.", change: { turnDegPerS: 6 } },
  right: { note: "Bent the prongs to turn right.", change: { turnDegPerS: -6 } },
  stronger: { note: "Flattened the prongs for grip.", change: { strengthShare: 0.3 } },
};

/**
 * The bases that a user can set out on a simulated table. Each has its ways from its first name, and keeps its tweaks
 * until the table closes. The bench learns of those ways only through the camera.
 */
export class SimulatedSquad {
  private readonly bases = new Map<string, SimulatedBase>();

  /** `handle` resolves to null once its work is done, or to why it was not. */
  constructor(private readonly handle: (work: HandWork) => Promise<string | null>) {}

  async setOut(kind: BenchKind, names: readonly string[]): Promise<Reply> {
    const bases = names.map((name) => this.baseOf(name));
    const refusal = await this.handle({ kind: "set-out", inPairs: kind === "push", bases });
    return refusal === null ? { ok: true } : refuse(refusal);
  }

  noteOf(tweak: Tweak): string {
    return TWEAKS[tweak].note;
  }

  /** The tweak shows when the base is next set out. */
  tweak(name: string, tweak: Tweak): void {
    const base = this.baseOf(name);
    const { speedShare = 0, turnDegPerS = 0, strengthShare = 0 } = TWEAKS[tweak].change;
    this.bases.set(baseKeyOf(name), {
      ...base,
      speedShare: base.speedShare + speedShare,
      turnDegPerS: base.turnDegPerS + turnDegPerS,
      strengthShare: base.strengthShare + strengthShare,
    });
  }

  rename(former: string, name: string): void {
    const base = this.baseOf(former);
    this.bases.delete(baseKeyOf(former));
    this.bases.set(baseKeyOf(name), base);
  }

  private baseOf(name: string): SimulatedBase {
    const key = baseKeyOf(name);
    return this.bases.get(key) ?? { seed: key, speedShare: 0, turnDegPerS: 0, strengthShare: 0 };
  }
}

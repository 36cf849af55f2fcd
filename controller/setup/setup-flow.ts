import { EventEmitter } from "node:events";
import { isDeepStrictEqual } from "node:util";
import { listCameras } from "../../vision/capture/devices.js";
import type { ListedCamera } from "../../vision/capture/listings.js";
import { publicName } from "../../vision/capture/source.js";
import { refuse, type Reply } from "../messages/commands.js";
import type { SetupAction, SetupPicture, SetupState } from "../messages/setup.js";
import type { Actor } from "../table/actor.js";
import type { Camera } from "../table/camera.js";
import type { PlayLoop } from "../table/play-loop.js";
import { Abandonment } from "./abandonment.js";
import { Draft } from "./draft.js";
import type { SetupMemory } from "./memory.js";
import { FRAMES_MEASURED, SelfCheck } from "./self-check.js";
import { isLive, type Station } from "./station.js";
import { steadyScenes } from "./steady-scenes.js";
import { typedCamera } from "./typed-name.js";

const OCCUPIED = "The referee is setting up the camera.";

const WAITING_FOR: Readonly<Record<SetupAction["type"], string>> = {
  begin: "Looking for cameras…",
  preview: "Opening the camera…",
  still: "Taking the picture…",
  fit: "Fitting the lines…",
  save: "Starting the camera…",
  check: "Starting the self-check…",
  measure: "Measuring. Keep hands off the field…",
  leave: "Going back to the table…",
  "no-camera": "Closing the camera…",
  reopen: "Opening the camera…",
};

export interface SetupFlowOptions {
  readonly loop: Pick<PlayLoop, "betweenPlays" | "keeper">;
  readonly camera: Camera;
  readonly station: Station;
  readonly memory: SetupMemory;
  readonly today: () => Date;
}

/** The referee's way from a camera to a proved table, one request at a time. The board stays off meanwhile. */
export class SetupFlow extends EventEmitter<{ state: [SetupState]; picture: [SetupPicture] }> {
  /** The newest picture, for a page that joins late. */
  picture: SetupPicture | null = null;
  readonly abandonment = new Abandonment(() => {
    if (this.busy !== null) return false;
    if (this.step !== "closed") void this.attempt({ type: "leave" });
    return true;
  });
  private step: SetupState["step"] = "closed";
  private busy: string | null = null;
  private fault: string | null = null;
  private cameras: readonly ListedCamera[] = [];
  private draft: Draft | null = null;
  /** Whether the table's own camera was closed so that a draft could have the device. */
  private lent = false;
  private check: SelfCheck | null = null;
  private published: SetupState;

  constructor(private readonly options: SetupFlowOptions) {
    super();
    this.published = this.currentState();
    options.station.on("change", () => this.publish());
    options.camera.on("scene", () => this.step === "check" && this.publish());
  }

  get state(): SetupState {
    return this.published;
  }

  /** Resolves when it is done. What then went wrong is also in the state's `fault`. */
  async request({ seats }: Actor, action: SetupAction): Promise<Reply> {
    // Opening again what the referee chose is no more than plugging it back in.
    const allowed = action.type === "reopen" ? seats.length > 0 : seats.includes("referee");
    if (!allowed) return refuse("Only the referee can set up the camera.");
    if (!this.options.loop.betweenPlays)
      return refuse("The camera can be changed only between plays. Finish this play first.");
    return this.busy === null ? this.attempt(action) : refuse(`Wait a moment. ${this.busy}`);
  }

  /** Opens the camera that was set up on an earlier day, if there is one. */
  async openRemembered(): Promise<Reply> {
    return this.options.station.setup === null ? { ok: true } : this.attempt({ type: "reopen" });
  }

  async close(): Promise<void> {
    this.abandonment.attended(true);
    await this.draft?.close();
  }

  private async attempt(action: SetupAction): Promise<Reply> {
    this.busy = WAITING_FOR[action.type];
    this.fault = null;
    this.publish();
    try {
      await this.carryOut(action);
      return { ok: true };
    } catch (error) {
      this.fault = (error as Error).message;
      return refuse(this.fault);
    } finally {
      this.busy = null;
      this.publish();
    }
  }

  private async carryOut(action: SetupAction): Promise<void> {
    const { station } = this.options;
    switch (action.type) {
      case "begin":
        return this.begin();
      case "preview":
        return this.preview(action.camera, action.mode);
      case "still":
        return this.takeStill(action.from);
      case "fit":
        return this.drafted().fit(action.table);
      case "save":
        return this.save();
      case "check":
        return this.beginCheck();
      case "measure":
        return this.measure(action.apartMm);
      case "leave":
        this.step = "closed";
        return this.takeBackCamera();
      case "no-camera":
        this.step = "closed";
        await station.dismiss();
        return this.takeBackCamera();
      case "reopen":
        return this.reopen();
    }
  }

  private async begin(): Promise<void> {
    this.step = "camera";
    this.publish();
    this.cameras = await listCameras();
  }

  private drafted(): Draft {
    if (this.draft === null) throw new Error("Choose a camera first.");
    return this.draft;
  }

  private async preview(typed: string | null, mode: number | undefined): Promise<void> {
    const { camera, station } = this.options;
    const name = typed === null ? (this.draft?.name ?? station.setup?.name) : await typedCamera(typed);
    if (name === undefined) throw new Error("Choose a camera first.");
    this.step = "camera";
    await this.dropDraft();
    this.lent ||= station.setup !== null;
    if (this.lent) await camera.close(OCCUPIED);
    this.draft = new Draft(name, {
      onPreview: (picture) => {
        if (this.step === "camera") this.show(picture);
      },
      onFailure: (message) => {
        this.fault = message;
        this.step = "camera";
        void this.dropDraft();
        this.publish();
      },
    });
    await this.draft.open(mode).catch(async (error: unknown) => {
      await this.dropDraft();
      throw error;
    });
  }

  private async takeStill(from: string | undefined): Promise<void> {
    this.show(await this.drafted().takeStill(from));
    this.step = "corners";
  }

  /** Nothing changes unless the set-up could be written down. */
  private async save(): Promise<void> {
    const { memory, station } = this.options;
    const { setup, text } = this.drafted().finished();
    await memory.remember(setup, text);
    await station.adopt(setup);
    this.lent = true;
    try {
      await this.takeBackCamera();
    } finally {
      this.step = "closed";
    }
    if (isLive(setup)) await this.beginCheck();
  }

  private async beginCheck(): Promise<void> {
    const { setup } = this.options.station;
    if (setup === null || !isLive(setup))
      throw new Error("Only a live camera that has been set up can be self-checked.");
    this.step = "check";
    this.check = new SelfCheck(setup.calibration.table.field);
    await this.takeBackCamera();
  }

  private async measure(apartMm: number): Promise<void> {
    const { camera, station, today } = this.options;
    const { check } = this;
    if (check === null || this.step !== "check") throw new Error("Start the self-check first.");
    const reason = check.whyNotDue(apartMm);
    if (reason !== null) throw new Error(reason);
    const { scenes, model } = await steadyScenes(camera, FRAMES_MEASURED, (scene) => check.canMeasure(scene));
    if (!check.measure(scenes, apartMm)) station.lapse("The camera failed its last self-check.");
    const { stage, readings } = check.stateIn(null);
    if (stage === "passed")
      await station.prove({ at: today().toISOString(), camera: model, readings: [...readings], lapsed: null });
  }

  private async reopen(): Promise<void> {
    const { camera, station } = this.options;
    if (this.lent) throw new Error(OCCUPIED);
    if (!station.hasCamera || camera.state.trouble === null) return;
    if (station.setup === null) await station.recall();
    await station.open();
  }

  private async takeBackCamera(): Promise<void> {
    await this.dropDraft();
    if (!this.lent) return;
    this.lent = false;
    await this.options.station.open();
  }

  private async dropDraft(): Promise<void> {
    const { draft } = this;
    this.draft = this.picture = null;
    await draft?.close();
  }

  private show(picture: SetupPicture): void {
    this.picture = picture;
    this.emit("picture", picture);
  }

  private currentState(): SetupState {
    const { camera, station } = this.options;
    const { step, busy, fault, cameras, draft } = this;
    const { setup, proof } = station;
    return {
      step,
      busy,
      fault,
      cameras,
      current: setup && {
        name: publicName(setup.name),
        live: isLive(setup),
        sizes: { field: setup.calibration.table.field, base: setup.calibration.table.base },
        lensHeightMm: setup.calibration.table.camera.lensHeightMm,
        proof,
      },
      preview: draft?.state ?? null,
      fit: draft?.report ?? null,
      check: step === "check" ? (this.check?.stateIn(camera.scene) ?? null) : null,
    };
  }

  private publish(): void {
    const state = this.currentState();
    if (isDeepStrictEqual(state, this.published)) return;
    this.published = state;
    this.options.loop.keeper.occupy(this, state.step === "closed" ? state.busy : OCCUPIED);
    this.emit("state", state);
  }
}

import type { Table } from "../../calibration/table.js";
import type { Outline } from "../../geometry/outline.js";
import type { Pose } from "../../geometry/pose.js";
import type { EmptyBoard } from "../board/empty-board.js";
import type { View } from "../board/registration.js";
import { DeckGrid } from "./deck-grid.js";
import { EdgeReader, Edges } from "./edges.js";
import { Figures } from "./figures.js";
import { Look } from "./look.js";
import { Placement } from "./placement.js";
import { readPlate } from "./plate.js";
import { fitPose, fused, type Estimate, type PoseFit } from "./pose-fit.js";
import { rimOf, type Rim } from "./rim.js";
import { fitShape, outlineFrom, type ShapeFit } from "./shape-fit.js";
import { readShell, type Color, type Shell } from "./shell.js";

/** The measurements that finding and following a base are made of, set up for one table. */
export class Fitter {
  readonly deckMm: number;
  readonly typical: Outline;
  readonly typicalRim: Rim;
  readonly grid: DeckGrid;
  private readonly reader: EdgeReader;
  private readonly edges = new Edges();

  constructor({ base }: Table, board: EmptyBoard) {
    this.deckMm = base.heightMm;
    this.typical = outlineFrom((size) => base[size]);
    this.typicalRim = rimOf(this.typical);
    this.grid = new DeckGrid(this.typical);
    this.reader = new EdgeReader(board);
  }

  place(view: View, pose: Pose): Placement {
    return new Placement(view.camera, pose, this.deckMm);
  }

  figures(view: View, pose: Pose): Figures {
    return new Figures(this.place(view, pose), view.standing);
  }

  shell(view: View, pose: Pose, rim: Rim, expected?: Color): Shell {
    return readShell(view, this.place(view, pose), rim, expected);
  }

  /** The deck's colors at a pose, written into `out` if that is given. */
  colors(view: View, pose: Pose, out: Float32Array = new Float32Array(3 * this.grid.size)): Float32Array {
    this.grid.read(view, this.place(view, pose), out);
    return out;
  }

  look(view: View, pose: Pose): Look {
    return new Look(this.grid, this.deckMm, this.colors(view, pose));
  }

  /** An estimate, improved by what the figure's plate says, with the plate's width if it shows. */
  withPlate<Fit extends Estimate>(
    view: View,
    prior: Fit,
    outline: Outline,
    shell: Color,
  ): Fit & { readonly plateMm: number | null } {
    const plate = readPlate(view, this.place(view, prior.pose), outline, shell[0]);
    return plate === null ? { ...prior, plateMm: null } : { ...prior, ...fused(prior, plate), plateMm: plate.widthMm };
  }

  /** Fits an outline to the edges within `searchMm` of where `prior` puts it. */
  pose(view: View, prior: Estimate, rim: Rim, shell: Color, searchMm: number): PoseFit {
    this.reader.read(view, this.place(view, prior.pose), rim, shell, searchMm, this.edges);
    return fitPose(prior.pose, rim, this.edges, prior);
  }

  /** Fits the outline's sizes as well as its pose. */
  shape(view: View, prior: Estimate, rim: Rim, shell: Color): ShapeFit {
    this.reader.read(view, this.place(view, prior.pose), rim, shell, 1.5, this.edges);
    return fitShape(prior, rim, this.edges, this.typical);
  }
}

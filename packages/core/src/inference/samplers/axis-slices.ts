import { exp } from '../../numeric/elementary.ts';
import { createState, type State, type Target } from './sampler.ts';

/** The log density, relative to the origin's, and its slope at a distance along a half-axis. */
interface Station {
  readonly distance: number;
  readonly height: number;
  readonly slope: number;
}

interface Cell {
  readonly middle: number;
  readonly width: number;
  readonly mass: number;
}

/** A half-axis ends where the mass still to come is about exp of this. */
const NEGLIGIBLE = -13;
const MAX_STATIONS = 100;
const CELLS_PER_STRIDE = 16;

/** A target's density along each axis through the origin. */
export class AxisSlices {
  readonly #target: Target;
  readonly #state: State;
  readonly #atOrigin: number;

  constructor(target: Target) {
    this.#target = target;
    this.#state = createState(target.dimension);
    this.#atOrigin = target.logDensity(this.#state.position, this.#state.gradient);
  }

  station(axis: number, side: number, distance: number): Station {
    const { position, gradient } = this.#state;
    position[axis] = side * distance;
    const height = this.#target.logDensity(position, gradient) - this.#atOrigin;
    position[axis] = 0;
    return { distance, height, slope: side * gradient[axis] };
  }

  /** The slice's quantiles at rising `probabilities`. */
  quantiles(axis: number, probabilities: Float64Array): Float64Array {
    const cells = [...this.#cells(axis, -1).reverse(), ...this.#cells(axis, 1)];
    const total = cells.reduce((sum, { mass }) => sum + mass, 0);
    let index = 0;
    let passed = 0;
    return probabilities.map((probability) => {
      for (; passed + cells[index].mass < probability * total; index++) passed += cells[index].mass;
      const { middle, width, mass } = cells[index];
      return middle + width * ((probability * total - passed) / mass - 0.5);
    });
  }

  /** Walks out in strides that grow on open ground and shrink at a wall, interpolating with Hermite's cubic. */
  #cells(axis: number, side: number): Cell[] {
    const cells: Cell[] = [];
    let from = this.station(axis, side, 0);
    let stride = 0.5;
    for (let tries = 0; tries < MAX_STATIONS && exp(from.height - NEGLIGIBLE) * stride > 1; tries++) {
      const to = this.station(axis, side, from.distance + stride);
      const rise = to.height - from.height;
      if (!(Math.abs(to.slope - from.slope) * stride < 1.5 && rise > -4)) {
        stride /= 3;
        continue;
      }
      for (let cell = 0; cell < CELLS_PER_STRIDE; cell++) {
        const t = (cell + 0.5) / CELLS_PER_STRIDE;
        const bow = t * (1 - t) * ((1 - t) * (stride * from.slope - rise) - t * (stride * to.slope - rise));
        const width = stride / CELLS_PER_STRIDE;
        cells.push({
          middle: side * (from.distance + t * stride),
          width,
          mass: width * exp(from.height + t * rise + bow),
        });
      }
      from = to;
      stride *= 1.5;
    }
    return cells;
  }
}

import { gather } from '../../data/table.ts';

/**
 * A formula's variables evaluated on some rows, before factors are spread into dummy columns. It is as small as the
 * data, so the design matrix is only ever built a piece at a time.
 */
export interface Frame {
  readonly rowCount: number;
  /** Numbers, or a factor's level indices. A basis such as `poly()` gives several. */
  readonly variables: readonly (Float64Array | Int32Array)[];
  readonly offset: Float64Array | null;
}

/** One factor of a design column: a numeric variable, or the indicator of a factor's level. */
export interface ColumnPart {
  /** Index into `Frame.variables`. */
  readonly variable: number;
  readonly level: number | null;
}

/** A design column: the product of its parts. The intercept has none, and comes first. */
export interface DesignColumn {
  /** The coefficient's name, such as `race[white]:age`. */
  readonly name: string;
  /** The term it belongs to, such as `race:age`. */
  readonly term: string;
  readonly parts: readonly ColumnPart[];
}

export function hasIntercept(columns: readonly DesignColumn[]): boolean {
  return columns[0]?.parts.length === 0;
}

/** Fills `out` with a design column's values, from row `start` on. */
export function fillColumn({ parts }: DesignColumn, frame: Frame, start: number, out: Float64Array): void {
  const count = out.length;
  const startsNumeric = parts[0]?.level === null;
  if (startsNumeric) out.set(frame.variables[parts[0].variable].subarray(start, start + count));
  else out.fill(1);
  for (const { variable, level } of startsNumeric ? parts.slice(1) : parts) {
    const values = frame.variables[variable];
    if (level === null) for (let i = 0; i < count; i++) out[i] *= values[start + i];
    else for (let i = 0; i < count; i++) out[i] *= +(values[start + i] === level);
  }
}

/** Fills `out` with one row of the design matrix. */
export function fillRow(columns: readonly DesignColumn[], frame: Frame, row: number, out: Float64Array): void {
  for (let j = 0; j < columns.length; j++) {
    let product = 1;
    for (const { variable, level } of columns[j].parts) {
      const value = frame.variables[variable][row];
      product *= level === null ? value : +(value === level);
    }
    out[j] = product;
  }
}

/** The rows of a frame at `indices`, from 0. */
export function takeFrameRows(frame: Frame, indices: Int32Array): Frame {
  return {
    rowCount: indices.length,
    variables: frame.variables.map((values) => gather(values, indices)),
    offset: frame.offset && gather(frame.offset, indices),
  };
}

/** The design columns that can be other than zero in a frame: those of the factor levels that occur in it. */
export function activeColumns(columns: readonly DesignColumn[], { variables }: Frame): number[] {
  const occurring = variables.map((values) => {
    const occurs: boolean[] = [];
    if (values instanceof Int32Array) for (let i = 0; i < values.length; i++) occurs[values[i]] = true;
    return occurs;
  });
  const isActive = (j: number): boolean =>
    columns[j].parts.every(({ variable, level }) => level === null || occurring[variable][level]);
  return [...columns.keys()].filter((j) => j === 0 || isActive(j));
}

/** Rows `start` to `end` of a frame, sharing its memory. */
export function sliceFrame({ variables, offset }: Frame, start: number, end: number): Frame {
  return {
    rowCount: end - start,
    variables: variables.map((values) => values.subarray(start, end)),
    offset: offset?.subarray(start, end) ?? null,
  };
}

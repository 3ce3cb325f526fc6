// What a picture is made of, in pixels from its top left. SVG and canvas each draw these, and know nothing of plots.

export interface Box {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

interface Painted {
  readonly colour: string;
  readonly opacity?: number;
}

/** Places, as x and y in turn. */
export type Places = readonly number[];

export interface Strokes extends Painted {
  readonly kind: 'strokes';
  readonly paths: readonly Places[];
  readonly width: number;
  readonly dash?: readonly number[];
}

export interface Polygons extends Painted {
  readonly kind: 'polygons';
  readonly paths: readonly Places[];
}

export interface Discs extends Painted {
  readonly kind: 'discs';
  readonly centres: Places;
  readonly radius: number;
}

/** An even grid of rectangles, of which the first is centred on `origin`. `opacities[j][i]` is i steps across. */
export interface Tiles extends Painted {
  readonly kind: 'tiles';
  readonly origin: readonly [number, number];
  readonly step: readonly [number, number];
  readonly opacities: readonly (readonly number[])[];
}

/** One line, with its baseline at `y`. An upright one reads upwards. */
export interface Text extends Painted {
  readonly kind: 'text';
  readonly text: string;
  readonly x: number;
  readonly y: number;
  readonly size: number;
  readonly anchor: 'start' | 'middle' | 'end';
  readonly isBold?: boolean;
  readonly isUpright?: boolean;
}

export interface Group {
  readonly kind: 'group';
  /** What it is, which becomes its class in SVG. */
  readonly name: string;
  readonly clip?: Box;
  readonly shapes: readonly Shape[];
}

export type Shape = Strokes | Polygons | Discs | Tiles | Text | Group;

export interface Picture {
  readonly title: string;
  readonly description?: string;
  readonly width: number;
  readonly height: number;
  readonly shapes: readonly Shape[];
}

export const corners = (left: number, top: number, right: number, bottom: number): Places =>
  [
    [left, top],
    [right, top],
    [right, bottom],
    [left, bottom],
  ].flat();

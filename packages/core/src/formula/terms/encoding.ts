import type { DesignColumn } from './design.ts';

/** A data column that the right-hand side of a formula reads, other than to name groups. */
export interface Predictor {
  readonly name: string;
  readonly kind: 'numeric' | 'logical' | 'categorical';
  /** A categorical column's levels in the rows used, with the reference level first. */
  readonly levels?: readonly string[];
  /** The number behind each of `levels`, for a labelled column. */
  readonly levelValues?: readonly number[];
  /** For a labelled column that enters only through `numeric()`, and so is numeric: the number behind each label. */
  readonly labels?: readonly { readonly text: string; readonly value: number }[];
  /** For a numeric column that enters as `factor(x)`: the only values it can take, with the reference first. */
  readonly factorValues?: readonly number[];
  /** A numeric column that enters only through conditions or categories, as in `I(x > 3)`, and so has no slope. */
  readonly stepsOnly?: true;
  /** It enters only through an offset. */
  readonly offsetOnly?: true;
}

/** An expression that terms multiply. It is one variable of the frame, or `width` of them. */
export interface VariableEncoding {
  readonly expression: string;
  /** For a factor or a condition, with the reference level first. */
  readonly levels?: readonly string[];
  /** For a basis such as `poly()` or `ns()`: its number of columns. */
  readonly width?: number;
}

/** What a call such as `scale(x)`, `poly(x, 2)` or `mean(x)` learned from the training rows. */
export interface LearnedConstants {
  readonly call: string;
  readonly values: readonly number[];
}

/** One of the expressions whose combinations make groups. */
export interface GroupingFactor {
  readonly expression: string;
  readonly levels: readonly string[];
  /** The number behind each of `levels`, for a column of numbers or a labelled one. */
  readonly levelValues?: readonly number[];
  /** The index into `levels` of each group. */
  readonly ofGroup: readonly number[];
}

/** A division of the rows into groups. */
export interface Grouping {
  /** As written, such as `clinic` or `age:edu`. */
  readonly group: string;
  /** The label of each group that occurs in the training rows. */
  readonly levels: readonly string[];
  readonly factors: readonly GroupingFactor[];
}

/** Coefficients that vary together by group, independently of any other term's. */
export interface GroupTerm extends Grouping {
  /** Where `Frame.variables` has each row's index into `levels`. In new data, a larger index is a new group. */
  readonly variable: number;
  readonly columns: readonly DesignColumn[];
}

/** All that is needed to code new rows as the training rows were. It is plain JSON, and holds no rows. */
export interface Encoding {
  readonly predictors: readonly Predictor[];
  readonly variables: readonly VariableEncoding[];
  /** Expressions whose sum is the offset. */
  readonly offsets: readonly string[];
  readonly constants: readonly LearnedConstants[];
  readonly columns: readonly DesignColumn[];
  /** With `||` and `/` expanded. Their level indices are the last variables of a frame. */
  readonly groups: readonly GroupTerm[];
}

/** How the outcome is read. It is plain JSON. */
export interface OutcomeEncoding {
  /** The left-hand side. */
  readonly expression: string;
  /** The value that counts as yes; for `cbind()`, the argument that counts the events. */
  readonly event: string;
  /** The value that counts as no, or null when the data never showed it. */
  readonly nonEvent: string | null;
  /** The numbers behind the non-event and the event, for a labelled column. */
  readonly levelValues?: readonly number[];
  /** The expression for the frequency weights. */
  readonly weights: string | null;
  readonly constants: readonly LearnedConstants[];
}

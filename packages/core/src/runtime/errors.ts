/** Stable identifiers of what went wrong. `invalid-option` is a wrong call; the rest concern the data or the model. */
export type ErrorCode =
  | 'invalid-option'
  | 'limit-exceeded'
  | 'cancelled'
  | 'unreadable-file'
  | 'invalid-data'
  | 'invalid-cell'
  | 'invalid-formula'
  | 'unknown-column'
  | 'ambiguous-column'
  | 'invalid-predictor'
  | 'invalid-outcome'
  | 'invalid-weights'
  | 'unseen-level'
  | 'no-rows'
  | 'separation'
  | 'improper-posterior'
  | 'no-convergence'
  | 'incomparable-models'
  | 'unsupported'
  | 'invalid-model';

/** Where the cause of an error lies. Every field is optional. */
export interface ErrorPlace {
  /** The formula or filter that `position` points into. */
  readonly source?: string;
  /** Offset into `source`, from 0, in UTF-16 code units. */
  readonly position?: number;
  /** Data row, from 1, not counting the header. */
  readonly row?: number;
  /** Line of the file, from 1. */
  readonly line?: number;
  readonly column?: string;
  /** The option that would mend it, so that a form can offer that option there and then. */
  readonly option?: string;
}

/** An error as plain data, for JSON and for messages between threads. */
export interface Problem extends ErrorPlace {
  readonly code: ErrorCode;
  readonly message: string;
}

/** Something a reader of a result should know, with its cause and remedy. */
export interface Warning {
  readonly code: string;
  readonly message: string;
}

/**
 * The one error type that expit throws. Its message names the cause and the remedy.
 * @example
 * try { fit('y ~ agee', data); } catch (error) { if (error instanceof ExpitError) error.code; } // 'unknown-column'
 */
export class ExpitError extends Error implements Problem {
  override readonly name = 'ExpitError';
  readonly code: ErrorCode;
  declare readonly source?: string;
  declare readonly position?: number;
  declare readonly row?: number;
  declare readonly line?: number;
  declare readonly column?: string;
  declare readonly option?: string;

  constructor(code: ErrorCode, message: string, place: ErrorPlace = {}) {
    super(message);
    this.code = code;
    Object.assign(this, place);
  }

  static from({ code, message, ...place }: Problem): ExpitError {
    return new ExpitError(code, message, place);
  }

  toJSON(): Problem {
    const { name: _name, ...fields } = this;
    return { ...fields, message: this.message };
  }
}

/** Whether an error says that some rows have no estimate, and not that the work was stopped or is too much. */
export const isFitFailure = (error: unknown): error is ExpitError =>
  error instanceof ExpitError && error.code !== 'limit-exceeded' && error.code !== 'cancelled';

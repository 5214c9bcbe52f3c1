/** A filter or pattern that cannot be read. The message says what to write instead. */
export class FilterError extends Error {
  /** 1-based, where the fault is in a filter. */
  readonly position: number | undefined;

  /** The message without its position. */
  readonly advice: string;

  constructor(message: string, position?: number) {
    // It may quote a long value, which would bury the advice after it.
    const advice = message.length > 600 ? `${message.slice(0, 80)}…${message.slice(-500)}`.toWellFormed() : message;
    super(position === undefined ? advice : `Bad filter at position ${position}: ${advice}`);
    this.position = position;
    this.advice = advice;
  }
}

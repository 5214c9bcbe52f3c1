/** The error for an invalid filter or pattern. The message says what to write instead. */
export class FilterError extends Error {
  /** The position of the problem in the filter, counted from 1. */
  readonly position: number | undefined;

  /** The message without the position. */
  readonly advice: string;

  constructor(message: string, position?: number) {
    // Shorten the message, because a long quoted value would hide the advice that follows it.
    const advice = message.length > 600 ? `${message.slice(0, 80)}…${message.slice(-500)}`.toWellFormed() : message;
    super(position === undefined ? advice : `Bad filter at position ${position}: ${advice}`);
    this.position = position;
    this.advice = advice;
  }
}

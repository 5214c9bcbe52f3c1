export type Obstacle = 'signedOut' | 'notInstalled' | 'untrusted' | 'noFolder';

/** Thrown when there is no service to call yet. The tree view has a welcome text for each obstacle. */
export class NotReady extends Error {
  constructor(
    readonly obstacle: Obstacle,
    message: string,
  ) {
    super(message);
  }
}

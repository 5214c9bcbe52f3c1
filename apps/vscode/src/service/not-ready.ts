export type Obstacle = 'signedOut' | 'notInstalled' | 'untrusted' | 'noFolder';

/** There is no service to ask yet. The view has a welcome text for each obstacle. */
export class NotReady extends Error {
  constructor(
    readonly obstacle: Obstacle,
    message: string,
  ) {
    super(message);
  }
}

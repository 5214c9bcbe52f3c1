export interface Progress {
  /** Seconds since the call began: it must rise each time, and few calls know how much is left. */
  readonly progress: number;
  readonly message: string;
}

const EVERY_MS = 1000;

/** Sends a call's latest status each second, which also keeps a client from timing out. A quick call sends none. */
export function reportProgress(
  first: string,
  send: ((progress: Progress) => Promise<void>) | undefined,
): { report: (status: string) => void; stop: () => void } {
  let [progress, message] = [0, first];
  const timer =
    send &&
    setInterval(() => {
      progress += EVERY_MS / 1000;
      // It fails only if the client has left, which ends the call too.
      send({ progress, message }).catch(() => undefined);
    }, EVERY_MS);
  return { report: (status) => void (message = status), stop: () => clearInterval(timer) };
}

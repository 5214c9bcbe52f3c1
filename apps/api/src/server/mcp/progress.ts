export interface Progress {
  /**
   * The seconds since the call began. MCP requires a number that always rises, and few calls know how much work is
   * left.
   */
  readonly progress: number;
  readonly message: string;
}

const EVERY_MS = 1000;

/**
 * Sends a call's latest status every second, which also stops the client from timing out. A call that takes under a
 * second sends nothing.
 */
export function reportProgress(
  first: string,
  send: ((progress: Progress) => Promise<void>) | undefined,
): { report: (status: string) => void; stop: () => void } {
  let [progress, message] = [0, first];
  const timer =
    send &&
    setInterval(() => {
      progress += EVERY_MS / 1000;
      // Sending fails only if the client has disconnected, and then the call ends anyway.
      send({ progress, message }).catch(() => undefined);
    }, EVERY_MS);
  return { report: (status) => void (message = status), stop: () => clearInterval(timer) };
}

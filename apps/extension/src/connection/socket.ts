const RETRY_MS = 200;
/** The connection is considered lost after this long without a message. The service sends its state more often. */
const SILENCE_MS = 45_000;

interface Listener<State> {
  /** Handles a state that the service sent. If the handler returns a string, the string is sent as the reply. */
  readonly onState: (state: State) => string | void;
  readonly onClose?: (code: number) => void;
  readonly longestWait: () => number;
}

/**
 * A WebSocket that reconnects until it is closed. Each message has the complete state, so nothing is lost while it is
 * disconnected.
 */
export class StateSocket<State> {
  isOnline = false;
  #socket: WebSocket | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #wait = RETRY_MS;

  constructor(
    private readonly url: string,
    private readonly listener: Listener<State>,
  ) {
    this.#open();
  }

  /** Skips the remaining delay before the next connection attempt. */
  reconnectNow(): void {
    if (!this.#socket) this.#open();
  }

  close(): void {
    clearTimeout(this.#timer);
    this.isOnline = false;
    if (this.#socket) Object.assign(this.#socket, { onmessage: null, onclose: null }).close();
    this.#socket = undefined;
  }

  #after(ms: number, act: () => void): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(act, ms);
  }

  #open(): void {
    const socket = new WebSocket(this.url);
    const lose = (code: number): void => {
      this.close();
      this.#wait = Math.min(this.#wait * 2, this.listener.longestWait());
      this.#after(this.#wait, () => this.#open());
      this.listener.onClose?.(code);
    };
    this.#socket = socket;
    this.#after(SILENCE_MS, () => lose(0));
    socket.onclose = ({ code }) => lose(code);
    socket.onmessage = ({ data }: MessageEvent<string>) => {
      [this.isOnline, this.#wait] = [true, RETRY_MS];
      this.#after(SILENCE_MS, () => lose(0));
      const reply = this.listener.onState(JSON.parse(data) as State);
      if (typeof reply === 'string') socket.send(reply);
    };
  }
}

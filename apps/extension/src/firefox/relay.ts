// Forwards a page's logs to the background script, which the main world cannot message directly.
export {};

const MARK = Symbol.for('harken.relay');

if (!(MARK in globalThis)) {
  Object.defineProperty(globalThis, MARK, { value: true });
  addEventListener('harken-log', (event) => {
    const logged: unknown = JSON.parse((event as CustomEvent<string>).detail);
    chrome.runtime.sendMessage({ logged }).catch(() => undefined);
  });
}

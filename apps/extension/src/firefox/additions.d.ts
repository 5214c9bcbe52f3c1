// Types for the Firefox APIs that Chrome's types lack. The Firefox build replaces `chrome` with `browser`.

declare namespace chrome.webRequest {
  interface StreamFilter {
    ondata: (event: { data: ArrayBuffer }) => void;
    onstop: () => void;
    onerror: () => void;
    write(data: ArrayBuffer): void;
    close(): void;
    disconnect(): void;
  }

  function filterResponseData(requestId: string): StreamFilter;

  interface OnBeforeRequestDetails {
    originUrl?: string;
  }

  interface OnHeadersReceivedDetails {
    ip?: string | null;
    fromCache?: boolean;
  }
}

interface Uint8Array {
  toBase64(): string;
}

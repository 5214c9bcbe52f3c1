// Records WebSocket frames and EventSource events.
import type { JsonObject } from '@harken/analyzer/recorder';
import type { Protocol } from 'devtools-protocol';
import { addMessage, begin, finish, pendingEntries, update } from '../recording/pending-entries.ts';
import type { Listeners } from './protocol.ts';
import { pairsOf } from './response.ts';

function addFrame(type: 'send' | 'receive', { requestId, response }: Protocol.Network.WebSocketFrameSentEvent): void {
  const entry = pendingEntries[requestId];
  const frame = { type, time: Date.now() / 1000, opcode: response.opcode, data: response.payloadData };
  if (entry) addMessage(entry, type === 'send' ? 'request' : 'response', frame);
}

export const streamListeners: Listeners = {
  'Network.webSocketCreated': ({ requestId, url, initiator }, tab) =>
    begin(requestId, tab, {
      startedAt: Date.now(),
      method: 'GET',
      url,
      requestHeaders: [],
      isStream: true,
      fields: { _resourceType: 'websocket', _initiator: initiator as unknown as JsonObject },
    }),

  'Network.webSocketWillSendHandshakeRequest'({ requestId, request }) {
    const entry = pendingEntries[requestId];
    if (entry) entry.requestHeaders = pairsOf(request.headers);
  },

  'Network.webSocketHandshakeResponseReceived'({ requestId, response }) {
    const entry = pendingEntries[requestId];
    if (!entry) return;
    const { status, statusText, headers, requestHeaders } = response;
    Object.assign(entry, { status, statusText, version: 'HTTP/1.1', responseHeaders: pairsOf(headers) });
    if (requestHeaders) entry.requestHeaders = pairsOf(requestHeaders);
    update(entry);
  },

  'Network.webSocketFrameSent': (event) => addFrame('send', event),
  'Network.webSocketFrameReceived': (event) => addFrame('receive', event),

  'Network.webSocketFrameError'({ requestId, errorMessage }) {
    const entry = pendingEntries[requestId];
    if (entry) entry.error = errorMessage || 'The WebSocket failed';
  },

  'Network.webSocketClosed': ({ requestId }) => finish(requestId),

  'Network.eventSourceMessageReceived'({ requestId, eventName, eventId, data }) {
    const entry = pendingEntries[requestId];
    if (entry) addMessage(entry, 'response', { time: Date.now() / 1000, eventName, eventId, data });
  },
};

// WebSockets and the events of an EventSource.
import type { JsonObject } from '@harken/analyzer/recorder';
import type { Protocol } from 'devtools-protocol';
import { addMessage, begin, exchanges, finish, update } from '../recording/exchanges.ts';
import type { Listeners } from './protocol.ts';
import { pairsOf } from './response.ts';

function addFrame(type: 'send' | 'receive', { requestId, response }: Protocol.Network.WebSocketFrameSentEvent): void {
  const exchange = exchanges[requestId];
  const frame = { type, time: Date.now() / 1000, opcode: response.opcode, data: response.payloadData };
  if (exchange) addMessage(exchange, type === 'send' ? 'request' : 'response', frame);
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
    const exchange = exchanges[requestId];
    if (exchange) exchange.requestHeaders = pairsOf(request.headers);
  },

  'Network.webSocketHandshakeResponseReceived'({ requestId, response }) {
    const exchange = exchanges[requestId];
    if (!exchange) return;
    const { status, statusText, headers, requestHeaders } = response;
    Object.assign(exchange, { status, statusText, version: 'HTTP/1.1', responseHeaders: pairsOf(headers) });
    if (requestHeaders) exchange.requestHeaders = pairsOf(requestHeaders);
    update(exchange);
  },

  'Network.webSocketFrameSent': (event) => addFrame('send', event),
  'Network.webSocketFrameReceived': (event) => addFrame('receive', event),

  'Network.webSocketFrameError'({ requestId, errorMessage }) {
    const exchange = exchanges[requestId];
    if (exchange) exchange.error = errorMessage || 'The WebSocket failed';
  },

  'Network.webSocketClosed': ({ requestId }) => finish(requestId),

  'Network.eventSourceMessageReceived'({ requestId, eventName, eventId, data }) {
    const exchange = exchanges[requestId];
    if (exchange) addMessage(exchange, 'response', { time: Date.now() / 1000, eventName, eventId, data });
  },
};

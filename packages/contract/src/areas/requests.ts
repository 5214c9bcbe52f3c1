import { z } from 'zod';
import type { Area } from '../operation.ts';
import { defineOperation } from '../operation.ts';
import {
  captureArgument,
  handles,
  indexArgument,
  notes,
  pageArguments,
  pageFields,
  READ,
  requestRow,
} from '../traffic.ts';

export const oneRequest = { capture: captureArgument, index: indexArgument };
const phase = z.number().nullable();

const bodyFields = {
  state: z.enum(['text', 'binary', 'empty', 'not captured', 'too large', 'deleted']),
  mimeType: z.string().nullable(),
  length: z.number().optional().describe('Of the redacted body: characters of text, or bytes'),
  decodedAs: z.string().optional().describe('A binary format, such as protobuf, that is shown as JSON'),
};

const side = z.object({
  headers: z.array(z.object({ name: z.string(), value: z.string() })),
  listedCookies: z.array(z.string()).optional().describe('Cookies that the file lists and no header has'),
  body: z.object({
    ...bodyFields,
    decoded: z.string().optional().describe('The start of that JSON'),
    preview: z.string().optional(),
    truncated: z.boolean().optional(),
  }),
});

export const getRequest = defineOperation({
  name: 'get_request',
  description: "One request's headers, timing phases and body previews.",
  access: READ,
  route: { method: 'GET', path: '/api/v1/captures/:capture/requests/:index' },
  tool: { title: 'Get a request', effect: 'reads' },
  input: z.strictObject({ ...oneRequest, full: z.boolean().optional().describe('Up to 40 KB, not 8') }),
  output: requestRow.omit({ location: true }).extend({
    statusText: z.string(),
    httpVersion: z.string().nullable(),
    resourceType: z.string(),
    transferSize: z.number().nullable(),
    fromCache: z.boolean(),
    file: z.string().optional().describe('The file that it came from, if the capture has several'),
    replayOf: z.object({ capture: z.string(), index: z.number() }).optional(),
    edited: z.boolean().optional().describe('At a breakpoint'),
    blockedCookies: z
      .array(z.object({ side: z.string(), name: z.string(), reasons: z.string() }))
      .optional()
      .describe('Those that the browser did not send or store, as its extension or NetLog recorded'),
    connection: z
      .record(z.string(), z.string())
      .optional()
      .describe('What a NetLog says about its proxy, DNS and certificate'),
    serverAddress: z.string().nullable(),
    redirectUrl: z.string().optional(),
    timings: z
      .object({ blocked: phase, dns: phase, connect: phase, ssl: phase, send: phase, wait: phase, receive: phase })
      .describe('The phases follow each other: connect does not include ssl'),
    request: side,
    response: side,
    messageCount: z.number(),
    noteCount: z.number().optional().describe('Notes that list_notes has on it'),
    pending: z.boolean().optional().describe('It is still open, or was when the capture ended'),
    truncated: z.boolean().optional().describe('The URL or headers are cut to fit'),
    handles,
    notes,
  }),
});

export const getBody = defineOperation({
  name: 'get_body',
  description: 'Read a body from `offset`, or by `jsonPath`, `match` or `outline`. Outline large JSON first.',
  access: READ,
  route: { method: 'GET', path: '/api/v1/captures/:capture/requests/:index/body' },
  tool: { title: 'Read a body', effect: 'reads' },
  input: z.strictObject({
    ...oneRequest,
    side: z.enum(['request', 'response']).optional().describe('Default response'),
    offset: z.int32().min(0).optional().describe('A nextOffset'),
    limit: z.int32().min(1).optional().describe('Characters or matches'),
    jsonPath: z.string().max(1000).optional().describe('Such as $.items[0].id'),
    match: z.string().min(1).max(1000).optional().describe('Text or /regex/'),
    outline: z.boolean().optional().describe('JSON paths and types'),
    readable: z.boolean().optional().describe('HTML as plain text'),
    raw: z.boolean().optional().describe('Undecoded'),
  }),
  output: z.object({
    capture: z.string(),
    index: z.number(),
    side: z.enum(['request', 'response']),
    ...bodyFields,
    text: z.string().optional(),
    base64: z.string().optional(),
    values: z.array(z.object({ path: z.string(), value: z.unknown() })).optional(),
    matches: z.array(z.object({ offset: z.number(), text: z.string() })).optional(),
    outline: z.array(z.string()).optional(),
    total: z.number().optional().describe('Of values, matches, outline lines or readable characters'),
    nextOffset: z.number().nullable(),
    handles,
    notes,
  }),
});

export const downloadBody = defineOperation({
  name: 'download_body',
  description: 'Sends one complete redacted body or message as a file.',
  access: READ,
  route: { method: 'GET', path: '/api/v1/captures/:capture/requests/:index/download', file: 'download' },
  input: z.strictObject({
    ...oneRequest,
    side: z.enum(['request', 'response']).optional().describe('Default response'),
    message: z.int32().min(0).optional().describe("A message's position, instead of `side`"),
    decoded: z.boolean().optional().describe('Protobuf, gRPC, MessagePack or CBOR as JSON'),
  }),
  output: z.object({}),
});

export const listMessages = defineOperation({
  name: 'list_messages',
  description: "One request's WebSocket or event-stream messages, in order.",
  access: READ,
  route: { method: 'GET', path: '/api/v1/captures/:capture/requests/:index/messages' },
  tool: { title: 'List messages', effect: 'reads' },
  input: z.strictObject({
    ...oneRequest,
    match: z.string().min(1).max(1000).optional().describe('Text or /regex/'),
    offset: z.int32().min(0).optional().describe('Skip this much of each message'),
    length: z.int32().min(1).optional().describe('Show this much of each'),
    skip: z.int32().min(0).optional().describe('Skip this many messages'),
    ...pageArguments,
  }),
  output: z.object({
    capture: z.string(),
    index: z.number(),
    ...pageFields,
    items: z.array(
      z.object({
        position: z.number(),
        direction: z.enum(['send', 'receive']),
        timestamp: z.string().nullable(),
        type: z.string().describe("text, binary, close, ping, pong, or an event's name"),
        id: z.string().optional(),
        length: z.number(),
        data: z.string().nullable(),
        encoding: z.literal('base64').optional(),
        decoded: z.string().optional().describe('The start of a binary message as JSON'),
        truncated: z.boolean().optional(),
      }),
    ),
    handles,
  }),
});

export const navigateToRequest = defineOperation({
  name: 'navigate_to_request',
  description: 'A dashboard link to one request, to give to a person.',
  access: READ,
  route: { method: 'GET', path: '/api/v1/captures/:capture/requests/:index/link' },
  tool: { title: 'Link to a request', effect: 'reads' },
  input: z.strictObject(oneRequest),
  output: z.object({
    capture: z.string(),
    index: z.number(),
    url: z.string(),
    editorUrl: z.string().describe("Opens it in VS Code, with Harken's extension"),
    notes,
  }),
});

const callSite = z.object({
  url: z.string(),
  function: z.string().optional(),
  line: z.number().optional().describe('From 1'),
  column: z.number().optional(),
  index: z.number().optional().describe('The request that loaded this URL, if the capture has it'),
});

export const getInitiator = defineOperation({
  name: 'get_initiator',
  description:
    'Why a request was made: the initiator that the browser recorded, the redirects before it, and its Referer.',
  access: READ,
  route: { method: 'GET', path: '/api/v1/captures/:capture/requests/:index/initiator' },
  input: z.strictObject(oneRequest),
  output: z.object({
    capture: z.string(),
    index: z.number(),
    initiator: z
      .object({
        type: z.string().optional(),
        source: callSite.optional(),
        stacks: z
          .array(z.object({ description: z.string().optional(), frames: z.array(callSite) }))
          .describe('The calling stack, then its async parents'),
        omittedFrames: z.number(),
      })
      .optional()
      .describe('Absent if the file names none'),
    redirects: z.array(requestRow).describe('Those that led here, earliest first'),
    referer: callSite.optional(),
    handles,
    notes,
  }),
});

export const requestsArea: Area = {
  name: 'requests',
  operations: [getRequest, getBody, downloadBody, listMessages, getInitiator, navigateToRequest],
};

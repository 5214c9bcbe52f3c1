// Calls every tool with its longest arguments, on a capture that has many long values.
import { entry, har } from '@harken/analyzer/testing';
import * as contract from '@harken/contract';
import { type Operation, operations, SCOPES } from '@harken/contract';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { fieldsOf } from '../../operation/json-schema.ts';
import { startReceiver, startTestApp } from '../../testing/index.ts';
import { needsEverything, OF_RECORDINGS, walking } from '../../testing/walk.ts';

/** Makes a long, unique text in which every character takes three bytes or needs escaping. */
const long = (at: number, length: number) => `${String.fromCharCode(0x4e00 + at)}"語`.repeat(length / 3);
const many = (count: number, make: (at: number) => unknown[]) =>
  Object.fromEntries(Array.from({ length: count }, (_, at) => make(at)));
const jwt = (at: number) =>
  [
    { alg: 'HS256', kid: long(at, 300) },
    { iss: long(at, 300), aud: long(at, 300), scope: long(at, 300), exp: 1 },
    'signature',
  ]
    .map((part) => Buffer.from(JSON.stringify(part)).toString('base64url'))
    .join('.');

function large(at: number) {
  const size = at === 0 ? 80 : 2;
  const json = JSON.stringify({
    message: long(at, 900),
    ...many(size * 3, (key) => [long(key, 90), { token: jwt(key) }]),
  });
  return entry({
    at: at * 10,
    time: at * 50,
    url: `https://${'host'.repeat(15)}${at}.${'shop'.repeat(15)}.test/${long(at, 2400)}?token=${jwt(at)}`,
    status: at % 4 === 0 ? 401 : 400 + at,
    sent: {
      authorization: `Bearer ${jwt(at)}`,
      ...many(size, (name) => [`x-${name}-${'n'.repeat(200)}`, long(name, 600)]),
    },
    received: many(size, (name) => [`x-${name}`, long(at + name, 600)]),
    post: json,
    body: json,
    response: { statusText: long(at, 900), _error: at % 5 === 1 ? long(at, 900) : undefined },
    fields: {
      _webSocketMessages: Array.from({ length: size }, (_, n) => ({ type: 'send', opcode: 1, data: long(n, 3000) })),
    },
  });
}

const ENTRIES = Array.from({ length: 70 }, (_, at) => large(at));
const HAR = har(ENTRIES);

let app;
let receiver;
beforeAll(async () => {
  [app, receiver] = await Promise.all([startTestApp({ env: { HARKEN_EGRESS_ALLOW: '127.0.0.1' } }), startReceiver()]);
});
afterAll(() => Promise.all([app.close(), receiver.close()]));

const { argumentsFor, createFixtures, send } = walking(() => ({ app, receiver, har: HAR, mark: 'm'.repeat(50) }));
const stages = new Map();

/** These tools answer about the first request only, which is the largest, so they need no long capture. */
const OF_ONE_REQUEST = /^(?:resume|abort|remove)_breakpoint|replay/;
const short = walking(() => ({ app, receiver, har: har(ENTRIES.slice(0, 2)), mark: 'm'.repeat(50) }));

/** Tools share one project, except for those that use up or delete something in it. */
async function stageFor(operation: Operation) {
  const isSpent = /^(?:delete|stop|resume|abort|remove)_|replay/.test(operation.name);
  const kind = isSpent ? operation : OF_RECORDINGS.test(operation.name);
  if (!stages.has(kind)) {
    const project = await app.project();
    const things = await (OF_ONE_REQUEST.test(operation.name) ? short.createFixtures : createFixtures)(
      project,
      isSpent || kind ? operation : contract.getCapture,
      !isSpent || needsEverything(operation),
    );
    stages.set(kind, { things, project, mcp: await (await project.admin.token(project, [...SCOPES])).mcp() });
  }
  return stages.get(kind);
}

const ASKS_FOR_MORE = /^(?:limit|full|length|maxLength)$/;
const mostOf = ({ input }: Operation) =>
  Object.fromEntries(
    fieldsOf(input)
      .filter(({ name }) => ASKS_FOR_MORE.test(name))
      .map(({ name, schema }) => [name, schema.type === 'boolean' || (schema.maximum ?? 1_000_000)]),
  );
const tools = operations
  .filter(({ tool }) => tool)
  .toSorted((a, b) => Number(a.tool?.effect === 'destroys') - Number(b.tool?.effect === 'destroys'));

const reads = operations.filter(({ route, access }) => route.method === 'GET' && !route.file && access.by !== 'link');

test.each(reads.filter(({ input }) => 'capture' in input.shape || 'head' in input.shape))(
  '$name keeps within 4 MiB over REST',
  async (operation) => {
    const { things, project } = await stageFor(operation);
    const args = { ...argumentsFor(operation, things), ...mostOf(operation), project: project.id };
    const { status, text } = await send(project.admin, operation, args);
    expect(status, text.slice(0, 200)).toBe(200);
    expect(Buffer.byteLength(text)).toBeLessThanOrEqual(4 * 2 ** 20);
  },
);

test.each(tools)('$name keeps within 8 KB, and within 40 KB when asked for all', async (operation) => {
  const { things, mcp } = await stageFor(operation);
  const fields = fieldsOf(operation.input);
  const usual = { ...argumentsFor(operation, things), ...('confirm' in operation.input.shape && { confirm: true }) };
  const call = async (more: object) => {
    const { isError, content } = await mcp.callTool({ name: operation.name, arguments: { ...usual, ...more } });
    expect(content[0].text).not.toMatch(/^The answer would be|^Harken failed/);
    return { isError, text: content[0].text, bytes: Buffer.byteLength(content[0].text) };
  };
  const plain = await call(
    operation === contract.traceValue
      ? { value: '語' }
      : operation === contract.compareRequests
        ? { headIndex: 1 }
        : {},
  );
  expect(plain.isError ? plain.text : 'answered').toBe('answered');
  expect(plain.bytes).toBeLessThanOrEqual(8000);

  const most = mostOf(operation);
  if (Object.keys(most).length > 0) expect((await call(most)).bytes).toBeLessThanOrEqual(40_000);
  for (const { name, schema } of fields.filter(({ schema }) => schema.type === 'string' && !schema.enum))
    expect(
      (await call({ [name]: long(1, Math.min(schema.maxLength ?? 30_000, 30_000)) })).bytes,
      name,
    ).toBeLessThanOrEqual(40_000);
});

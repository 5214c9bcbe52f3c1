import { ApiError } from '../../apps/api/src/platform/api-error.ts';
import { readAsForm } from '../../apps/api/src/testing/forms.ts';
import { multipartFields } from '../../packages/analyzer/src/http/forms.ts';
import { trace, zipOf } from '../../packages/analyzer/src/import/playwright-trace/testing.ts';
import {
  answerQuestion,
  CaptureError,
  entryTest,
  FilterError,
  parseFilter,
  toPosix,
} from '../../packages/analyzer/src/index.ts';
import { diagnose, entry, har, load } from '../../packages/analyzer/src/testing.ts';
import { readAsEveryBinaryFormat } from './bodies.ts';

const TYPES = [
  'application/json',
  'text/html',
  'text/javascript',
  'application/x-www-form-urlencoded',
  'multipart/form-data',
];
const sample = load(har([entry({ body: 'a body' })]));

const passingRun = trace({ requests: [{ body: '{"lines":[{"a":1}]}' }] }).then(diagnose);

async function readAndDiagnose(bytes: Buffer): Promise<void> {
  JSON.parse(await (await load(bytes)).exported());
  await diagnose(bytes);
}

const TARGETS = {
  async scanner(bytes: Buffer): Promise<void> {
    JSON.parse(await (await load(bytes)).exported());
  },

  /** The bytes are a zip, or else the files of a trace and a report with a form feed between them. */
  async trace(bytes: Buffer): Promise<void> {
    const [runner = '', context = '', network = '', report] = bytes.toString().split('\f');
    const inner =
      bytes.toString('latin1', 0, 2) === 'PK'
        ? bytes
        : await zipOf({ 'test.trace': runner, '0-trace.trace': context, '0-trace.network': network });
    const file = report && inner !== bytes ? await zipOf({ 'report.jsonl': report, 'resources/a.zip': inner }) : inner;
    JSON.parse(await (await load(file)).exported());
    const diagnosis = await diagnose(file);
    answerQuestion(diagnosis, { base: await passingRun, failing: [diagnosis] });
  },

  netlog: readAndDiagnose,
  mitmproxy: readAndDiagnose,
  fiddler: readAndDiagnose,

  async filter(bytes: Buffer): Promise<void> {
    // No operation accepts a longer filter.
    const condition = parseFilter(bytes.toString().slice(0, 4000));
    JSON.stringify(condition, (name, value: unknown) =>
      name === 'source' && typeof value === 'string' ? toPosix(value) : value,
    );
    (await sample).rows.filter(entryTest(condition));
  },

  async multipart(bytes: Buffer): Promise<void> {
    multipartFields({ text: bytes.toString('latin1'), bytes }, true);
    const chunks = Array.from({ length: Math.ceil(bytes.length / 997) }, (_, at) =>
      bytes.subarray(at * 997, (at + 1) * 997),
    );
    await readAsForm(chunks);
  },

  binary: readAsEveryBinaryFormat,

  async redactor(bytes: Buffer): Promise<void> {
    const text = bytes.toString();
    const sent = { authorization: text, cookie: text, referer: text };
    await diagnose(
      har([
        entry({
          url: `https://shop.test/?${text}`,
          sent,
          received: { 'set-cookie': text },
          post: text,
          body: bytes,
          status: 401,
        }),
        ...TYPES.map((type) => entry({ body: text, type, status: 500 })),
      ]),
    );
  },
};

export type Target = keyof typeof TARGETS;

export default async function run({ target, bytes }: { target: Target; bytes: Uint8Array }): Promise<string> {
  try {
    await TARGETS[target](Buffer.from(bytes));
    return 'result';
  } catch (error) {
    if (error instanceof CaptureError || error instanceof FilterError || error instanceof ApiError)
      return error.message;
    throw error;
  }
}

import { expect, test } from 'vitest';
import { BodyShapes, typesOf } from '../../generate.ts';
import { type EntrySketch, entry, har, load } from '../../testing.ts';

const ODD = 'a`\n*/"\\';
const ORDERS = [
  { post: '[1]', body: '{"userId":1,"price":10.0,"coupon":null,"at":"2026-01-01T00:00:00Z","field":{"json":1}}' },
  { post: '[2]', body: JSON.stringify({ userId: 2, price: 3, coupon: 'A', stock: { 17: { left: 1 } }, [ODD]: 1 }) },
  { status: 404, body: '{"error":"gone","__proto__":{"a":1},"constructor":1,"$ref":"#/a","a/%b~":{"c":1}}' },
];

async function typesFor(target, sketches: EntrySketch[] = ORDERS) {
  const bodies = new BodyShapes();
  for (const each of (await load(har(sketches.map(entry)))).entries) bodies.add(each);
  const { code, notes } = await typesOf(bodies.shapes, target);
  return { code: code.replace(/ +/g, ' '), notes };
}

test.each([
  [
    'typescript',
    [
      'type RequestBody = number[];',
      'userId: number;',
      'coupon: null | string;',
      'at?: string;',
      'stock?: { [key: string]: Stock };',
      'interface Response404Body',
      `${JSON.stringify(ODD)}?: number`,
    ],
  ],
  [
    'zod',
    ['RequestBodySchema = z.array(z.number()', '"at": z.string().optional()', 'z.record(z.string(), StockSchema)'],
  ],
  [
    'pydantic',
    [
      'class RequestBody(RootModel):\n root: list[int]',
      'user_id: int = Field(alias="userId")',
      'price: float\n',
      'at: str | None = None',
      `alias=${JSON.stringify(ODD)}`,
    ],
  ],
  ['go-types', ['type RequestBody []int64', 'Price float64 `json:"price"`', 'Coupon *string', 'map[string]Stock']],
])('%s types merge the samples', async (target, expected) => {
  const { code } = await typesFor(target);
  for (const text of expected) expect(code).toContain(text);
});

test('a key that would break a Go struct tag is left out, with a note', async () => {
  const { code, notes } = await typesFor('go-types');
  expect(code).not.toContain('*/');
  expect(notes).toEqual([expect.stringContaining('2 keys that go-types cannot express')]);
});

test("a model is not named like one of Pydantic's own classes", async () => {
  expect((await typesFor('pydantic')).code).not.toMatch(/^class Field\(|^ json:/m);
});

test('bodies with the same shape each keep their own type name', async () => {
  const { code } = await typesFor('typescript', [
    { post: '[{"a":1}]', body: '[{"a":1}]' },
    { status: 400, body: '{"root":1}' },
  ]);
  expect(code).toMatch(/type RequestBody = \w+\[\];/);
  expect(code).toMatch(/type ResponseBody = \w+\[\];/);
  expect(code).toContain('interface Response400Body {\n root: number;');
});

test('a field does not take a name that Python needs', async () => {
  const { code } = await typesFor('pydantic', [{ body: '{"class":1,"float":1.5}' }]);
  expect(code).toMatch(/\w_class: int = Field\(alias="class"\)\n \w+_float: float = Field\(alias="float"\)/);
});

test('an object with both names and ids is a map, and a body may be null', async () => {
  const { code } = await typesFor('go-types', [{ body: '{"17":1,"total":2.5}' }, { body: 'null' }]);
  expect(code).toContain('type ResponseBody map[string]float64');
});

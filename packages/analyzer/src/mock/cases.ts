// Test cases for matchers, each with requests that MockServer 8.0.0 matches and requests that it does not. An
// integration test runs them against both MockServer and the built-in mock. A request is written as a path, or as an
// object if its method, headers or body matter.
import type { Json, JsonObject } from '../base/json.ts';

export type Sent = string | { path?: string; method?: string; headers?: Record<string, string>; body?: string };
export type Case = readonly [matcher: JsonObject, matching: Sent[], others: Sent[]];

const typed =
  (type: string) =>
  (body: string): Sent => ({ method: 'POST', body, headers: { 'content-type': type } });
const [json, xml, text] = [typed('application/json'), typed('application/xml'), typed('text/plain')];
const form = typed('application/x-www-form-urlencoded');
const [utf8, binary] = [typed('text/plain; charset=utf-8'), typed('application/octet-stream')];
const valued = (value: string): Sent => json(`{"a":${value}}`);
const headed = (value: string): Sent => ({ headers: { 'X-Tier': value } });
const body = (type: string, value: Json, more: JsonObject = {}): JsonObject => ({ body: { type, value, ...more } });
const query = (queryStringParameters: Json): JsonObject => ({ queryStringParameters });
const CART = json(
  '{"total":7,"off":false,"blank":"","none":{},"note":null,"code":"12","tags":[],"owner":{"name":"Shop"},"lines":[{"sku":"mug","count":2},{"sku":"jug","count":5,"gift":true}]}',
);
const inCart = (path: string, matches: boolean): Case => [
  body('JSON_PATH', path),
  matches ? [CART] : [],
  matches ? [text('plain')] : [CART],
];
const ORDER = xml('<order id="7"><line n="1">mug</line><line n="2">jug</line></order>');

export const CASES: readonly Case[] = [
  [{}, ['/', json('{}')], []],
  [{ path: '/orders' }, ['/orders', '/ORDERS', '/orders?x=1'], ['/orders/', '/orders/1', '/']],
  [{ path: '/orders/[0-9]{1,3}(/lines)?' }, ['/orders/12', '/orders/1/LINES'], ['/orders/1234']],
  [{ path: '/a(b' }, ['/a(b', '/A(B'], ['/ab']],
  [{ path: '/files/*' }, ['/files', '/files/', '/files/*'], ['/files/a']],
  [{ path: '/caf%C3%A9' }, ['/caf%C3%A9'], ['/cafe']],
  [{ path: '/a\\+\\(b\\)' }, ['/a+(b)'], ['/aab']],
  [{ path: '!/admin.*' }, ['/shop'], ['/admin/1']],
  [{ path: '/orders/{id}' }, [], ['/orders/1']],
  [{ method: 'put|DELETE' }, [{ method: 'PUT' }, { method: 'DELETE' }], ['/']],
  [{ method: '!POST', path: '!/a' }, ['/b'], ['/a', { method: 'POST', path: '/b' }, { method: 'POST', path: '/a' }]],
  [
    { path: '/o/{id}/l/{n}', pathParameters: { id: '\\d+', n: ['!0'] } },
    ['/o/1/l/2', '/O/1/l/x', '/o/1/l/2/'],
    ['/o/a/l/2', '/o/1/l/0', '/o/1/l', '/o/1/2/l/2'],
  ],
  [{ path: '/o/{id}/{rest}', pathParameters: { id: [7] } }, ['/o/7/a', '/o/7,8/a'], ['/o/8/a', '/o/7/']],
  [{ path: '/o/{id}', pathParameters: { id: '1' } }, ['/o/.1', '/o/;id=1', '/o/id=1', '/o//1'], ['/o/1;a=b']],
  [query({ q: 'a' }), ['/?q=a'], ['/??q=a']],
  [query({ q: 'a b' }), ['/?q=a+b', '/?q=A%20B'], ['/?q=a', '/']],
  [query({ q: ['a', 'b'] }), ['/?q=b&q=c&q=a'], ['/?q=a', '/?q=a,b']],
  [query({ q: ['a', '.*'] }), ['/?q=a&q=b'], ['/?q=a']],
  [query({ q: [] }), ['/?q=', '/?q=1', '/?q', '/'], []],
  [query({ q: [''] }), ['/?q=', '/?q=1'], ['/']],
  [query({ q: ['.+'] }), ['/?q=1'], ['/?q=', '/?q']],
  [query({ 'page.*': ['\\d'] }), ['/?pageSize=5'], ['/?pageSize=55', '/?size=5']],
  [query({ q: ['!a'] }), ['/?q=b', '/?q=a&q=b'], ['/?q=a', '/', '/?r=b']],
  [query({ '!debug': ['.*'] }), ['/', '/?q=1'], ['/?debug=1', '/?debug=1&q=1']],
  [query({ '!debug': ['.*'], q: ['1'] }), ['/?q=1'], ['/', '/?q=1&debug']],
  [query({ '?sort': ['name'] }), ['/', '/?q=1', '/?sort=name'], ['/?sort=date']],
  [query([{ name: 'q', values: ['\\!a'] }]), ['/?q=%21a'], ['/?q=b']],
  [query({ v: ['{"a":[1]}'] }), ['/?v=%7B%22a%22:[1]%7D'], ['/?v=1']],
  [{ headers: { 'x-tier': ['gold|silver'] } }, [headed('Gold')], [headed('golden'), headed('gold, silver'), '/']],
  [{ headers: { 'x-tier': '*/*' } }, [headed('*/*')], [headed('a/b')]],
  [{ headers: { '!x-tier': ['.*'] } }, ['/'], [headed('gold')]],
  [
    { headers: { authorization: 'Bearer .*' } },
    [{ headers: { authorization: 'Bearer made-up' } }],
    [{ headers: { authorization: 'Basic YTpi' } }, '/'],
  ],
  [
    { headers: { authorization: 'Bearer made-up-7Qx2Lm9Zt4Vb8Rc1' } },
    [{ headers: { authorization: 'Bearer made-up-7Qx2Lm9Zt4Vb8Rc1' } }],
    [{ headers: { authorization: 'Bearer made-up-7Qx2Lm9Zt4Vb8Rc2' } }],
  ],
  [
    { headers: { authorization: 'Basic dXNlcjpodW50ZXIy' } },
    [{ headers: { authorization: 'Basic dXNlcjpodW50ZXIy' } }],
    [{ headers: { authorization: 'Basic dXNlcjpodW50ZXIz' } }],
  ],
  [
    { headers: { 'x-api-key': '!short' } },
    [{ headers: { 'x-api-key': 'other' } }],
    [{ headers: { 'x-api-key': 'short' } }],
  ],
  [query({ access_token: 'a b/c9' }), ['/?access_token=a%20b%2Fc9'], ['/?access_token=abc']],
  [
    { cookies: { theme: 'dark', session: 'k2' } },
    [{ headers: { cookie: 'session=k2; theme=DARK' } }],
    [{ headers: { cookie: 'theme=dark; session=k3' } }],
  ],
  [{ cookies: { a: '1' } }, [{ headers: { cookie: 'a=1; a=2' } }], [{ headers: { cookie: 'a=2; a=1' } }]],
  [body('STRING', 'Hello'), [text('Hello')], [text('hello'), text('Hello '), '/']],
  [
    body('STRING', 'user=a&password=hunter2'),
    [form('user=a&password=hunter2')],
    [form('user=a&password=hunter3'), form('USER=a&password=hunter2')],
  ],
  [{ body: '!a' }, [text('!a'), text('b')], [text('a')]],
  [body('STRING', '!a'), [text('!a'), text('b')], [text('a')]],
  [body('REGEX', '!a+'), [text('!a'), text('b')], [text('aa')]],
  [body('REGEX', 'a.*z'), [text('a\nz'), text('AZ')], [text('az!'), '/']],
  [body('REGEX', ''), [text('a'), '/'], []],
  [body('REGEX', '.*'), [text('a')], ['/']],
  [body('REGEX', 'a', { not: true }), [text('b'), '/'], [text('a')]],
  [
    body('JSON', { user: { name: 'a' } }),
    [json('{"user":{"name":"a","age":1},"x":1}'), text('{"user":{"name":"a"}}')],
    [json('{"user":{"name":"A"}}'), json('{"user":null}'), json('[{"user":{"name":"a"}}]'), json('{'), '/'],
  ],
  [
    body('JSON', '{"a":1.5,"b":2,"c":null}'),
    [json('{"a":1.5,"b":2,"c":null}'), json('{"a":1.50,"b":2,"c":null}')],
    [json('{"a":1.5,"b":2.0,"c":null}'), json('{"a":1.5,"b":"2","c":null}'), json('{"a":1.5,"b":2}')],
  ],
  [body('JSON', [{ a: 1 }, { a: 1, b: 2 }]), [json('[{"a":1,"b":2},{"a":1},3]')], [json('[{"a":1,"b":2}]')]],
  [body('JSON', { a: [] }), [json('{"a":[]}'), json('{"a":[1]}')], [json('{"a":{}}')]],
  [
    body('JSON', { a: 1, b: [1, 2] }, { matchType: 'STRICT' }),
    [json('{ "b": [1,2], "a": 1 }')],
    [json('{"a":1,"b":[1,2],"c":1}'), json('{"a":1,"b":[2,1]}')],
  ],
  [
    body('JSON', { password: 'hunter2', pin: 1234 }),
    [json('{"password":"hunter2","pin":1234}')],
    [json('{"password":"hunter3","pin":1234}')],
  ],
  [{ body: { type: 'json', json: { a: 1 } } }, [json('{"a":1}')], [json('{"a":2}')]],
  [body('JSON', { a: 1 }), [form('a=1'), form('b=2&a=01')], [form('a=1.0'), form('a=1&a=1'), form('{"a":1}')]],
  [
    body('JSON', { a: ['x y', 1.5], b: true, c: '[1]', e: '', f: null }, { matchType: 'STRICT' }),
    [form('a=x+y&a=1.50&b=TRUE&c=[1]&e=&f=null')],
    [form('a=x+y')],
  ],
  [body('JSON_PATH', "$[?(@.a == 'x')]"), [form('a=x'), form('a=+x')], [form('a=y')]],
  [{ body: { type: 'mug', size: 1 } }, [json('{"type":"mug","size":1}')], [json('{"type":"jug","size":1}')]],
  ...[
    '$.total',
    '$..note',
    '$..tags',
    '$.off',
    '$.blank',
    '$.none',
    "$['owner'].name",
    '$.lines[1].gift',
    '$.lines[-1].gift',
    '$..sku',
    '$.lines[*].gift',
    '$.owner.*',
    '$[?(@.total > 5)]',
    "$.owner[?(@.name == 'Shop')]",
    '$.lines[?(@.gift)]',
    "$.lines[?(@.count >= 5 && @.sku != 'mug')]",
    '$.lines[?(@.count < 0 || (@.sku == "mug"))]',
    '$.lines[?(@.sku =~ /M.g/i)]',
    '$[?(@.code == 12)]',
    "$[?(@.total == '7')]",
    '$[?(@.note == null)]',
    '$[?(@.absent != 1)]',
    '$[?(@.owner.name > "A")]',
    '$[?(@.note)]',
    '$[?(@.absent =~ /.*/)]',
    '$[?(@.owner =~ /.*/)]',
  ].map((path) => inCart(path, true)),
  ...[
    '$.absent',
    '$.note',
    '$.tags',
    '$.tags[*]',
    '$.lines[2]',
    '$..absent',
    '$.lines.sku',
    '$[?(@.name == "Shop")]',
    '$.lines[?(@.count > 5)]',
    '$.lines[?(@.sku =~ /M.g/)]',
    '$[?(@.code > 1)]',
    "$[?(@.total == '0x7')]",
    '$[?(@.absent == null)]',
    '$.total[?(@ > 1)]',
    '$.lines[?(@.gift == false)]',
  ].map((path) => inCart(path, false)),
  [
    body('JSON', { a: 1 }),
    ["{'a':1,}", '{a:01/* note */}', '# note\n{"a":1} more', '{"a":1,"b":[NaN,,"\\q\n"]}'].map(json),
    [...['{"a":1,,}', '{"a":1,"b":word}', '\ufeff{"a":1}', '{"a":1'].map(json), binary('{"a":1}')],
  ],
  [
    body('JSON_PATH', "$[?(@.a == 'x y')]"),
    ['{a: x y }', "{,'a':'x\\x20y',,} more"].map(json),
    ['{"a":"x y"/* note */}', '{"a":"x y" "b":1}'].map(json),
  ],
  [body('JSON_PATH', '$'), ['plain', '<a/>', '{}'].map(text), ['null', '[]', '{'].map(text)],
  [body('JSON', '{"a":0}'), [json('{"a":-0}'), form('a=0;b=1')], [json('{"a":-0.0}'), form('a=0&b=%')]],
  [body('JSON_PATH', '$[?(@.a == 1.0)]'), [valued('1'), valued('"1.0"')], [valued('"1"')]],
  [body('JSON_PATH', '$[?(@.a > 9007199254740992)]'), [valued('9007199254740993')], [valued('9007199254740992')]],
  [
    body('JSON_PATH', '$[?(@.a =~ /1\\.0(E\\+7)?|0\\.00010|12345678|1\\.5E-7/)]'),
    ['1.00', '1e7', '1e-4', '12345678.0', '1.5e-7'].map(valued),
    [valued('1')],
  ],
  [body('JSON_PATH', '$[?(@.a =~ /a.b/)]'), [valued('"a b"')], [valued('"a\\rb"')]],
  [
    body('STRING', 'é'),
    [utf8('é'), xml('é')],
    [text('é'), utf8('\ufeffé'), typed('text/plain; charset=us-ascii')('é')],
  ],
  [body('STRING', 'Ã©'), [text('é')], [json('é')]],
  [body('STRING', 'abc'), ['?abc', '!x'].map(text), [text('!abc'), binary('abc'), typed('application/cbor')('abc')]],
  [body('STRING', 'YWJj'), [binary('abc')], [text('abc')]],
  [body('REGEX', 'a\\sb[^\\S]\\é'), [utf8('a\vb\vé')], [utf8('a\u00a0b é')]],
  [body('REGEX', '\\w'), [utf8('k')], [utf8('\u212a')]],
  [query({ a: ['.*'] }), ['/?=a', '/?==a=b'], ['/?a=100%', '/?a=1&b=%zz']],
  [
    { cookies: { a: 'b' } },
    [{ headers: { cookie: 'a="b"' } }],
    [{ headers: { cookie: 'a = b' } }, { headers: { cookie: 'a="b' } }],
  ],
  [
    body('XPATH', '/a'),
    ['<a>&amp;<![CDATA[&]]><!-- & --></a>'].map(xml),
    ['<a>x & y</a>', '<a>]]></a>', '<a>&#1;</a>', '\ufeff<a/>'].map(xml),
  ],
  [body('XPATH', "/order[@id=7]/line[.='jug']"), [ORDER], [xml('<order id="7"/>'), text('plain'), '/']],
  [
    body('XPATH', '/order[@id=7][count(@*)=1]'),
    [xml('<order xmlns:s="urn:shop" s:id="7"/>'), xml('<order s:id="7"/>')],
    [xml('<order id=7/>')],
  ],
  [body('XPATH', '/note[text()="a<s:b>c"]'), [xml('<note>a<![CDATA[<s:b>]]>c</note>')], [xml('<note>a</note>')]],
  [body('XPATH', 'count(/node()) = 1'), [xml('<?xml version="1.0"?><order/>')], [xml('<!-- a --><order/>')]],
  [body('XPATH', 'count(//line) > 1'), [ORDER], [xml('<order><line/></order>'), xml('<order><line/><line>')]],
  [
    body('XPATH', '/order/line'),
    [xml('<order xmlns="urn:shop"><line/></order>'), xml('<s:order xmlns:s="urn:shop"><s:line/></s:order>')],
    [xml('<Order><line/></Order>'), xml('<!DOCTYPE order><order><line/></order>')],
  ],
];

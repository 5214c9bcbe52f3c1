import { entry, har } from '../../packages/analyzer/src/testing.ts';

export const SECRET = 'made-up-session-9f8e7d6c5b4a39281706';
export const MARKUP = '![pixel](http://127.0.0.1:9/pixel.png) [run](command:workbench.action.quit) <b>bold</b>';

const LOOKALIKE = '\n      },\n      {\n        "_harken": {\n          "index": 3\n';

/** The first three bodies would each break a naive count of lines, bytes or entries. Request 3 fails. */
export const CHECKOUT: string = har([
  entry({ url: 'https://shop.test/lookalike', type: 'text/plain', body: LOOKALIKE }),
  entry({ url: 'https://shop.test/unicode', type: 'text/plain', body: 'é日本語😀\u2028\u2029\u0085\r\n', at: 100 }),
  entry({ url: 'https://shop.test/long', type: 'text/plain', body: 'word '.repeat(40_000), at: 200 }),
  entry({
    url: 'https://shop.test/api/orders',
    status: 500,
    body: JSON.stringify({ error: MARKUP }),
    sent: { cookie: `sid=${SECRET}` },
    at: 300,
  }),
  entry({ url: 'https://shop.test/after', at: 400 }),
]);

export const itemsHar = (length: number): string =>
  har(Array.from({ length }, (_, at) => entry({ url: `https://shop.test/items/${at}`, at })));

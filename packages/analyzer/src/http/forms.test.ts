import { expect, test } from 'vitest';
import { formFields, MAX_FORM_FIELDS, multipartFields } from './forms.ts';

const part = (disposition: string, value: string) =>
  `--b\r\nContent-Disposition: form-data; ${disposition}\r\n\r\n${value}\r\n`;

test('a form is decoded, including repeated names and broken escapes', () => {
  expect(formFields('?a=1+2&a=%C3%A9&&bad=100%&flag').map(({ name, value }) => `${name}:${value}`)).toEqual([
    '?a:1 2',
    'a:é',
    'bad:100%',
    'flag:',
  ]);
  expect(formFields('a=1&'.repeat(MAX_FORM_FIELDS * 2))).toHaveLength(MAX_FORM_FIELDS);
});

test('multipart is read with either line ending, and when it is truncated', () => {
  const body = `${part('name="note"', 'one')}${part('filename="a \\"b\\".txt"; name=file', '')}${part('name="last"', 'é')}--b--\r\n`;
  for (const text of [body, body.replaceAll('\r', ''), body.slice(0, -9)])
    expect(multipartFields({ text, bytes: Buffer.from(text) }, false)).toEqual([
      { name: 'note', value: 'one' },
      { name: 'file', fileName: 'a "b".txt', value: '', size: 0 },
      { name: 'last', value: 'é' },
    ]);
});

test('a binary part has its size, and the text parts stay readable', () => {
  const file = part('name="f"; filename="x.png"\r\nContent-Type: image/png', '\x89\0\xff');
  const bytes = Buffer.concat([Buffer.from(part('name="né"', 'Zoë')), Buffer.from(`${file}--b--`, 'latin1')]);
  expect(multipartFields({ text: bytes.toString('latin1'), bytes }, true)).toEqual([
    { name: 'né', value: 'Zoë' },
    { name: 'f', fileName: 'x.png', type: 'image/png', value: '', size: 3 },
  ]);
});

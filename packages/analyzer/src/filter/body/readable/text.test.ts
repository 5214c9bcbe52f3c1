import { expect, test } from 'vitest';
import { readableText } from './text.ts';

test.each([
  ['<!doctype html><title>Sign  in</title><h2>Wel<b>come</b></h2>back', 'Title: Sign in\n## Welcome\nback'],
  ['<p>Tom &amp;\n Jerry&nbsp;<a href="/x">help</a>.<br>Bye<p>Next', 'Tom & Jerry help.\nBye\nNext'],
  ['<ul><li><p>a</p><ol><li>b<li>c</ol><li></li></ul>d', '- a\n  1. b\n  2. c\nd'],
  [
    '<table><tr><th>A<th>B<th>C<tr><td><p>1</p><td><td><div>3</div><tr><td><td>2</table>e',
    'A | B | C\n1 | | 3\n| 2\ne',
  ],
  [
    '<label>Email</label><input placeholder="you" value="typed"><input type=submit value="Go &gt;">',
    'Email [you] [Go >]',
  ],
  ['<span role="alert">Wrong password</span>Retry<div role="alert"></div>Help', 'Alert: Wrong password\nRetry\nHelp'],
  ['<nav><a>Home</a><a>Cart</a></nav><img alt="Logo"><svg><title>icon</title></svg>', 'Home Cart\n[Logo]'],
  ['<pre>Error\n  at <b>main</b></pre>', 'Error\n  at main'],
  ['<body style="display:none"><p class="hidden md:block" aria-hidden="true">shown</i>', 'shown'],
])('%s is read as %j', (page, text) => expect(readableText(page)).toBe(text));

test.each([
  '<script>if (a<b) document.write("<p>x</p>")</script>',
  '<style>p { color: red }</style><!-- x -->',
  '<template><p>x</p></template><noscript>x</noscript><dialog>x</dialog>',
  '<div hidden><div>x</div><img alt="x">x</div>',
  '<p style="color: red; DISPLAY: none">x</p><p class="alert d-none" role="alert">x</p>',
  '<input type="hidden" aria-label="x" value="x"><input hidden placeholder="x">',
  '<ul><li hidden>x<li></ul><p hidden>x<p>',
])('%s is dropped, and the text after it is kept', (markup) => expect(readableText(`${markup}kept`)).toBe('kept'));

test('deep nesting and stray end tags neither stall it nor inflate the text', () => {
  const depth = 200_000;
  expect(readableText(`${'<div>'.repeat(depth)}${'</b>'.repeat(depth)}end`)).toBe('end');
  expect(readableText('<ul><li>x'.repeat(depth)).length).toBeLessThan(depth * 20);
});

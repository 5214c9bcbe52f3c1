import { renderToStaticMarkup } from 'react-dom/server';
import { expect, test } from 'vitest';
import { withCode } from './code-spans.tsx';

test('captured text in backticks is shown as code, and cannot reverse the text direction', () => {
  expect(renderToStaticMarkup(withCode('Set `<b>\u202E` now'))).toBe('Set <code>&lt;b&gt;&lt;U+202E&gt;</code> now');
});

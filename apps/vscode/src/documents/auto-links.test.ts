import { markdownText } from '@harken/analyzer';
import { expect, test } from 'vitest';
import { disableAutoLinks } from './auto-links.ts';

test('captured URLs and email addresses are not turned into links', () => {
  expect(disableAutoLinks(markdownText('<https://a.test> //b.test me@c.test'))).toBe(
    String.raw`\<https\:/<!---->/a.test\> /<!---->/b.test me\@<!---->c.test`,
  );
});

test("code spans and the report's own link are unchanged", () => {
  const markdown = '<https://harken.example/captures/1> and `https://a.test/\\@`';
  expect(disableAutoLinks(markdown)).toBe(markdown);
});

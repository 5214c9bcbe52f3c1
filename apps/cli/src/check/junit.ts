import { printable } from '../terminal.ts';
import { detailOf, type Result } from './report.ts';

/**
 * Escapes text for XML, and removes what XML cannot represent: control characters, lone surrogates, U+FFFE and U+FFFF.
 */
const escaped = (text: string): string =>
  printable(text.toWellFormed())
    .replace(/[\uFFFE\uFFFF]/g, '')
    .replace(/[<>&"']/g, (mark) => `&#${mark.charCodeAt(0)};`);

/**
 * Writes a JUnit report with one test case for each change and budget. It always adds one passing case, because many CI
 * tools treat an empty suite as a failure.
 */
export function junitXml({ name, items, notes = [], url }: Result): string {
  const seen = new Map<string, number>();
  const cases = items.map((item) => {
    // Number repeated titles, because CI tools merge cases that have the same name.
    const title = `${item.kind}: ${item.subject}`;
    const nth = (seen.get(title) ?? 0) + 1;
    seen.set(title, nth);
    const detail = escaped(detailOf(item));
    const body =
      item.outcome === 'failed'
        ? `<failure type="${item.kind}" message="${detail}">${detail} ${escaped(url ?? '')}</failure>`
        : `<system-out>${detail}</system-out>`;
    return { title: nth > 1 ? `${title} (${nth})` : title, body };
  });
  const all = [
    {
      title: 'the capture was read',
      body: `<system-out>${[...notes, url ?? ''].map(escaped).join('\n')}</system-out>`,
    },
    ...cases,
  ];
  const counts = `tests="${all.length}" failures="${items.filter(({ outcome }) => outcome === 'failed').length}" errors="0"`;
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<testsuites name="harken check" ${counts}>`,
    `  <testsuite name="${escaped(name)}" ${counts}>`,
    ...all.map(
      ({ title, body }) => `    <testcase classname="${escaped(name)}" name="${escaped(title)}">${body}</testcase>`,
    ),
    '  </testsuite>',
    '</testsuites>\n',
  ].join('\n');
}

import { printable } from '../terminal.ts';
import { detailOf, type Result } from './report.ts';

/** XML has no way to write a control character, a lone surrogate or the last two of the first plane. */
const escaped = (text: string): string =>
  printable(text.toWellFormed())
    .replace(/[\uFFFE\uFFFF]/g, '')
    .replace(/[<>&"']/g, (mark) => `&#${mark.charCodeAt(0)};`);

/** A case for each change and budget. The first is always there, since many readers take an empty suite for a failure. */
export function junitXml({ name, items, notes = [], url }: Result): string {
  const seen = new Map<string, number>();
  const cases = items.map((item) => {
    // Readers merge cases of one name.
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

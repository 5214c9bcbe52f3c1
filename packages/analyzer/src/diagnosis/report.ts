// Formats a diagnosis as Markdown.

import { plural } from '../base/plural.ts';
import type { Finding } from './finding.ts';

const ENTRIES_SHOWN = 12;

/**
 * Escapes text so that captured data cannot inject Markdown. Code spans need no escaping, because findings never put a
 * captured backtick inside one.
 */
export function markdownText(text: string): string {
  const parts = text.replace(/[\p{Cc}\p{Bidi_Control}]+/gu, ' ').split('`');
  const escaped = (part: string): string => part.replace(/[\\*_[\]<>|~&#!`@$]|(?<=\w):(?=\/\/)|(?<=www)\./gi, '\\$&');
  return parts.length % 2 === 0
    ? escaped(parts.join('`'))
    : parts.map((part, at) => (at % 2 === 0 ? escaped(part) : `\`${part || ' '}\``)).join('');
}

/** Lists a finding's entries in words. Pass `entryCount` if `entries` holds only the first few. */
export function entriesText({ entries, entryCount = entries.length }: Finding & { entryCount?: number }): string {
  const shown = entries.slice(0, ENTRIES_SHOWN).toSorted((a, b) => a - b);
  const more = entryCount - shown.length;
  return `${plural(entries.length, 'Request')} ${shown.join(', ')}${more > 0 ? ` and ${more} more` : ''}`;
}

export function findingMarkdown(finding: Finding, number: number): string {
  const { rule, severity, confidence, title, explanation, fix } = finding;
  return [
    `## ${number}. ${markdownText(title)}`,
    `**${severity}**, \`${rule}\`, ${confidence} confidence. ${entriesText(finding)}.`,
    markdownText(explanation),
    `**Fix:** ${markdownText(fix)}`,
  ].join('\n\n');
}

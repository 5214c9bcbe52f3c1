import { findingMarkdown, formatBytes, markdownText } from '@harken/analyzer';
import { getCaptureSummary, getReport, type Note } from '@harken/contract';
import { budgetOf, largest } from '../answers/budget.ts';
import { findCapture } from '../captures/find.ts';
import { summary as summaryHandler } from '../captures/summary.ts';
import { findNotes } from '../notes/handlers.ts';
import { type Handler, handle } from '../operations/index.ts';
import { readTraffic } from '../requests/reading.ts';
import { ownedBy } from '../requests/scope.ts';
import { findFindings } from './list.ts';

const MAX_SHOWN = 50;

function noteLine({ index, text, author = 'Someone', token }: Note): string {
  return `- ${markdownText(author)}${token ? ` (by the token ${markdownText(token)})` : ''}${index === undefined ? '' : `, on request ${index}`}: ${markdownText(text)}`;
}

export const report: Handler = handle(getReport, async (input, context) => {
  const summary = getCaptureSummary.output.parse(await summaryHandler.run(input, context));
  const { capture, totalBytes } = summary;
  const diagnosis = await findFindings(context, capture);
  const notes = await readTraffic(context, async (sql) =>
    findNotes(sql, ownedBy(sql, await findCapture(sql, context, capture))),
  );
  const size = totalBytes === null ? '' : `, ${formatBytes(totalBytes)} of responses`;
  const rest = (total: number, shown: number, what: string): string | false =>
    total > shown && `${total - shown} more ${what} are in the capture.`;

  return largest(budgetOf(context), MAX_SHOWN, (shown) => {
    const parts = [
      `# ${markdownText(summary.name)}`,
      `${summary.totalRequests} requests, ${summary.failedRequests} failed${size}. <${summary.url}>`,
      ...[...summary.warnings, ...(diagnosis.notes ?? [])].map((note) => `> ${markdownText(note)}`),
      diagnosis.total === 0 && 'No rule found anything broken, slow or exposed.',
      ...diagnosis.items.slice(0, shown).map((finding, at) => findingMarkdown(finding, at + 1)),
      rest(diagnosis.total, shown, 'findings'),
      notes.length > 0 && `## Notes\n\n${notes.slice(0, shown).map(noteLine).join('\n')}`,
      rest(notes.length, shown, 'notes'),
    ];
    return { capture, markdown: `${parts.filter(Boolean).join('\n\n')}\n` };
  });
});

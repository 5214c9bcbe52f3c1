import { counted, findingMarkdown, formatBytes, leadsMarkdown, markdownText, VERDICTS } from '@harken/analyzer';
import { getCaptureSummary, getReport, type Note } from '@harken/contract';
import { findFindings } from '../../analysis/findings/list.ts';
import { budgetOf, largestThatFits } from '../../operation/budget.ts';
import type { FeatureFactory } from '../../operation/handler.ts';
import { handle } from '../../operation/index.ts';
import { readTraffic } from '../../operation/read-traffic.ts';
import { summary as summaryHandler } from '../../query/statistics/summary.ts';
import { findCapture } from '../../store/captures/find.ts';
import { ownedBy } from '../../store/scope.ts';
import { findNotes } from '../notes/handlers.ts';
import { durationParagraph, statusTable } from './totals.ts';

const MAX_SHOWN = 50;

function noteLine({ index, text, author = 'Someone', token }: Note): string {
  return `- ${markdownText(author)}${token ? ` (by the token ${markdownText(token)})` : ''}${index === undefined ? '' : `, on request ${index}`}: ${markdownText(text)}`;
}

const report = handle(getReport, async (input, context) => {
  const summary = getCaptureSummary.output.parse(await summaryHandler.run(input, context));
  const { capture, totalBytes } = summary;
  const diagnosis = await findFindings(context, capture);
  const notes = await readTraffic(context, async (sql) =>
    findNotes(sql, ownedBy(sql, await findCapture(sql, context, capture))),
  );
  const size = totalBytes === null ? '' : `, ${formatBytes(totalBytes)} of responses`;
  const rest = (total: number, shown: number, what: string, tool: string): string | false =>
    total > shown &&
    `This leaves out ${total - shown} of the ${what}.${context.tokenId ? ` \`${tool}\` has them all.` : ''}`;

  const write = (shown: number, notesShown: number): { capture: string; markdown: string } => {
    const parts = [
      `# ${markdownText(summary.name)}`,
      `${counted(summary.totalRequests, 'request')}, ${summary.failedRequests} failed${size}. <${summary.url}>`,
      durationParagraph(summary),
      statusTable(summary),
      ...[...summary.warnings, ...(diagnosis.notes ?? [])].map((note) => `> ${markdownText(note)}`),
      diagnosis.total === 0 ? 'No findings.' : `**${VERDICTS[diagnosis.verdict]}**`,
      ...diagnosis.items.slice(0, shown).map((finding, at) => findingMarkdown(finding, at + 1)),
      rest(diagnosis.total, shown, 'findings', 'diagnose_capture'),
      leadsMarkdown(diagnosis.leads),
      notes.length > 0 && '## Notes',
      notes.slice(0, notesShown).map(noteLine).join('\n'),
      rest(notes.length, notesShown, 'notes', 'list_notes'),
    ];
    return { capture, markdown: `${parts.filter(Boolean).join('\n\n')}\n` };
  };
  // Findings are added first and notes get the remaining room, so that one long note cannot push the findings out.
  const budget = budgetOf(context);
  return largestThatFits(budget, 2 * MAX_SHOWN, (count) =>
    write(Math.min(count, MAX_SHOWN), Math.max(count - MAX_SHOWN, 0)),
  );
});

export const reports: FeatureFactory = () => ({ handlers: [report] });

import {
  allOf,
  answerQuestion,
  clip,
  compare,
  counted,
  type Finding,
  NO_RUN,
  parseFilter,
  shownFinding,
} from '@harken/analyzer';
import { diagnoseCapture, type LinkTemplates, type Finding as ShownFinding } from '@harken/contract';
import { notesOf } from '../../operation/budget.ts';
import { type Handler, handle, type ProjectContext, type ResultOf } from '../../operation/index.ts';
import { fitPage } from '../../operation/paging.ts';
import { readTraffic, scanTraffic } from '../../operation/read-traffic.ts';
import { memberOf } from '../../operation/shares.ts';
import { findCapture } from '../../store/captures/find.ts';
import { findSymptom } from '../../store/captures/symptom.ts';
import { loadFactsFor } from '../../store/handles/facts.ts';
import { findEntryRow } from '../../store/reading/load.ts';
import { ownedBy } from '../../store/scope.ts';
import { withEndpoints } from '../../store/selecting/endpoint-condition.ts';
import { openCapturePage } from '../../store/selecting/rows.ts';
import { entriesIn } from '../../store/selecting/sources.ts';
import { linksFor } from '../link-templates/links.ts';
import { loadLinkTemplates } from '../link-templates/load.ts';
import { problemsOfFindings } from '../problems/of-findings.ts';
import { chooseBases, loadBases } from './bases.ts';
import { ensureDiagnosed } from './diagnoses.ts';
import { type FindingRow, findingOfRow, storedOverall } from './stored.ts';
import { describeRequest } from './unexplained.ts';

const ENTRIES_SHOWN = { mcp: 20, rest: 1000 };
/** An agent's first answer has only the findings that matter most, so that it can afford to ask every time. */
const FIRST_ANSWER = { findings: 4, bytes: 3400 };

/** `entryCount` is the number of a stored finding's entries, of which only the first are loaded. */
type Counted = Finding & { readonly entryCount?: number; readonly problem?: ShownFinding['problem'] };

function shown(finding: Counted, asked: number | undefined, templates: LinkTemplates): ShownFinding {
  const { entries, entryCount = 0, ids, problem } = finding;
  const links = ids ? linksFor(templates, ids) : [];
  return {
    ...shownFinding(finding),
    problem,
    links: links.length > 0 ? links : undefined,
    entries: asked === undefined || entries.includes(asked) ? entries : [...entries.slice(0, -1), asked],
    entryCount: entryCount > entries.length ? entryCount : undefined,
  };
}

/** Returns the findings of a first answer. Advice is left for later pages if something failed. */
function mostImportant(findings: readonly Counted[]): Counted[] {
  const isAdvice = ({ standing }: Finding): boolean => standing.kind === 'advice';
  const firstAdvice = findings.findIndex(isAdvice);
  return findings.slice(0, Math.min(firstAdvice > 0 ? firstAdvice : findings.length, FIRST_ANSWER.findings));
}

function describeRest(rest: readonly Finding[]): string | false {
  const counts = ['error', 'warning', 'info'].flatMap((severity) => {
    const count = rest.filter((finding) => finding.severity === severity).length;
    return count > 0 ? [`${count} ${severity}`] : [];
  });
  return (
    rest.length > 0 &&
    `${counted(rest.length, 'more finding')} (${counts.join(', ')}). To read on, ask again with nextCursor as \`cursor\`.`
  );
}

export const list: Handler = handle(diagnoseCapture, async (input, context) => {
  const { index, filter } = input;
  const isNarrowed = index !== undefined || Boolean(filter?.trim());
  const { capture, page, condition, bases, said } = await readTraffic(context, async (sql) => {
    const condition = allOf(...(index === undefined ? [] : [compare('index', '=', index)]), parseFilter(filter ?? ''));
    const opened = await openCapturePage(sql, context, input);
    if (index !== undefined) await findEntryRow(sql, opened.capture, index);
    const bases = await chooseBases(sql, context, opened.capture, input.base);
    return {
      ...opened,
      bases,
      said: await findSymptom(sql, opened.capture),
      condition: await withEndpoints(sql, opened.capture, condition),
    };
  });
  await Promise.all(
    [capture, ...(bases?.passing ?? []), ...(bases?.failing ?? [])].map((each) =>
      ensureDiagnosed(context.services, each, memberOf(context)),
    ),
  );

  return (isNarrowed ? scanTraffic : readTraffic)(context, async (sql) => {
    // These throw if a capture was deleted during the diagnosis.
    await openCapturePage(sql, context, { capture: capture.id });
    const [base] = bases?.passing ?? [];
    if (base) await findCapture(sql, context, base.id);
    const concerns = sql`exists (
        select from unnest(f.entries) entry
        where (entry in (select index from matching)) is true
      )`;
    const rows = await sql<(FindingRow & { entryCount: number; cause: Buffer | null })[]>`
        with matching as materialized (
          select index from ${entriesIn(sql, capture, condition)} where ${isNarrowed}
        )
        select rule, quiet, verdict, cause, entries[1:${ENTRIES_SHOWN[context.channel]}] as entries, cardinality(entries) as "entryCount"
        from findings f where ${ownedBy(sql, capture)} and ${isNarrowed ? concerns : sql`true`} order by rank
      `;
    const problems = await problemsOfFindings(sql, capture);
    const found = rows.map((row): Counted => {
      const problem = problems.get(row.cause?.toString('hex') ?? '');
      return {
        ...findingOfRow(row),
        entryCount: row.entryCount,
        problem,
        isExpected: problem?.status === 'expected' || undefined,
      };
    });
    const overall = await storedOverall(sql, capture, base !== undefined || found.some(({ isExpected }) => isExpected));
    const leadEntries = isNarrowed ? overall.leads.flatMap(({ entries }) => entries) : [];
    const [{ matches, matchingLeads }] = await sql<[{ matches: boolean; matchingLeads: number[] }]>`
      select ${!isNarrowed || found.length > 0} or exists (select from ${entriesIn(sql, capture, condition)}) as matches,
        array(select index from ${entriesIn(sql, capture, condition)} where index = any(${leadEntries}::int[])) as "matchingLeads"
    `;
    const visible = found.filter(({ quiet, muted }) => !muted && (isNarrowed || !quiet));
    const described =
      index !== undefined && matches && visible.length === 0 ? await describeRequest(sql, capture, index) : undefined;
    const {
      verdict,
      findings,
      leads,
      notes: comparisonNotes,
    } = answerQuestion(
      {
        findings: described ? [described] : visible,
        leads: overall.leads.filter(
          ({ entries }) => !isNarrowed || entries.some((each) => matchingLeads.includes(each)),
        ),
        outlines: isNarrowed ? [] : overall.outlines,
        run: isNarrowed ? NO_RUN : overall.run,
      },
      { symptom: input.symptom || said, ...(await loadBases(sql, bases)) },
    );

    const isFirstAnswer = context.channel === 'mcp' && input.limit === undefined && page.offset === 0 && !isNarrowed;
    const budget = isFirstAnswer ? FIRST_ANSWER.bytes : page.budget;
    const templates = await loadLinkTemplates(sql, capture.projectKey);
    const items = (isFirstAnswer ? mostImportant(findings) : findings.slice(page.offset, page.offset + page.limit)).map(
      (finding) => shown(finding, index, templates),
    );
    const withFacts = await loadFactsFor(sql, capture, [items, leads]);
    const harmless = found.reduce((sum, { quiet, entryCount = 0 }) => sum + (quiet && !isNarrowed ? entryCount : 0), 0);
    const muted = found.filter((finding) => finding.muted);
    const notes = [
      !matches && 'No request matches, so this says nothing about the capture. Widen the filter.',
      bases?.note,
      ...comparisonNotes,
      ...overall.notes,
      harmless > 0 &&
        `${harmless} of the failed requests are harmless, such as a probe before sign-in or a cancelled request. Look at one of them to see why.`,
      muted.length > 0 &&
        `The project has muted ${[...new Set(muted.map(({ rule }) => rule))].join(', ')}, which leaves out ${muted.length} of the findings.`,
    ];
    return fitPage({ ...page, budget }, findings.length, items, (fields) =>
      withFacts(page.budget, {
        capture: capture.id,
        verdict,
        base: base?.id,
        symptom: page.offset === 0 && said ? clip(said, 500) : undefined,
        ...fields,
        leads: page.offset === 0 ? leads : [],
        notes: notesOf(isFirstAnswer && describeRest(findings.slice(fields.items.length)), ...notes),
      }),
    );
  });
});

/** Returns all of a capture's findings, for operations that build their answer from them. */
export async function findFindings(
  context: ProjectContext,
  capture: string | undefined,
  filter?: string,
): Promise<ResultOf<typeof diagnoseCapture>> {
  return diagnoseCapture.output.parse(
    await list.run({ capture, filter, limit: 1000 }, { ...context, channel: 'rest' }),
  );
}

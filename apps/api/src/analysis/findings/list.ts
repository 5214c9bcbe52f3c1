import { allOf, compare, parseFilter, type Verdict } from '@harken/analyzer';
import { diagnoseCapture, type Finding } from '@harken/contract';
import { notesOf } from '../../operation/budget.ts';
import { type Handler, handle, type ProjectContext, type ResultOf } from '../../operation/index.ts';
import { fitPage } from '../../operation/paging.ts';
import { readTraffic } from '../../operation/read-traffic.ts';
import { loadFactsFor } from '../../store/handles/facts.ts';
import { findEntryRow } from '../../store/reading/load.ts';
import { ownedBy } from '../../store/scope.ts';
import { withEndpoints } from '../../store/selecting/endpoint-condition.ts';
import { openCapturePage } from '../../store/selecting/rows.ts';
import { entriesIn } from '../../store/selecting/sources.ts';
import { ensureDiagnosed } from './diagnoses.ts';

const ENTRIES_SHOWN = { mcp: 20, rest: 1000 };

interface FindingRow {
  rule: string;
  quiet: boolean;
  muted: boolean;
  verdict: string;
  entries: number[];
  entryCount: number;
}

function toFinding({ rule, verdict, entries, entryCount }: FindingRow, asked: number | undefined): Finding {
  const shown = asked === undefined || entries.includes(asked) ? entries : [...entries.slice(0, -1), asked];
  return {
    rule,
    ...(JSON.parse(verdict) as Verdict),
    entries: shown,
    entryCount: entryCount > entries.length ? entryCount : undefined,
  };
}

export const list: Handler = handle(diagnoseCapture, async (input, context) => {
  const { index, filter } = input;
  const isNarrowed = index !== undefined || Boolean(filter?.trim());
  const { capture, page, condition } = await readTraffic(context, async (sql) => {
    const condition = allOf(...(index === undefined ? [] : [compare('index', '=', index)]), parseFilter(filter ?? ''));
    const opened = await openCapturePage(sql, context, input);
    if (index !== undefined) await findEntryRow(sql, opened.capture, index);
    return { ...opened, condition: await withEndpoints(sql, opened.capture, condition) };
  });
  await ensureDiagnosed(context.services, capture);

  return readTraffic(context, async (sql) => {
    // This throws if the capture was deleted during the diagnosis.
    await openCapturePage(sql, context, { capture: capture.id });
    const concerns = sql`exists (
        select from unnest(f.entries) entry
        where (entry in (select index from matching)) is true
      )`;
    const found = await sql<FindingRow[]>`
        with matching as materialized (
          select index from ${entriesIn(sql, capture, condition)} where ${isNarrowed}
        )
        select rule, quiet, verdict, entries[1:${ENTRIES_SHOWN[context.channel]}] as entries, cardinality(entries) as "entryCount",
          exists (select from muted_rules m where m.project_key = f.project_key and rule = any(m.rules)) as muted
        from findings f where ${ownedBy(sql, capture)} and ${isNarrowed ? concerns : sql`true`} order by rank
      `;
    const [kept] = await sql<{ notes: string[] }[]>`select notes from diagnoses where ${ownedBy(sql, capture)}`;
    const [{ matches }] = await sql<[{ matches: boolean }]>`
      select ${!isNarrowed || found.length > 0} or exists (
        select from ${entriesIn(sql, capture, condition)}
      ) as matches
    `;
    const said = found.filter(({ quiet }) => isNarrowed || !quiet);
    const listed = said.filter(({ muted }) => !muted);
    const harmless = found.reduce((sum, { quiet, entryCount }) => sum + (quiet && !isNarrowed ? entryCount : 0), 0);
    const mutedNames = [...new Set(said.filter(({ muted }) => muted).map(({ rule }) => rule))];
    const items = listed.slice(page.offset, page.offset + page.limit).map((row) => toFinding(row, index));
    const withFacts = await loadFactsFor(sql, capture, items);
    const notes = notesOf(
      !matches && 'No request matches, so this says nothing about the capture. Widen the filter.',
      ...(kept?.notes ?? []),
      harmless > 0 &&
        `${harmless} of the failed requests are harmless, such as a probe before sign-in or a cancelled request. Look at one of them to see why.`,
      mutedNames.length > 0 &&
        `The project has muted ${mutedNames.join(', ')}, which leaves out ${said.length - listed.length} of the findings.`,
    );
    return fitPage(page, listed.length, items, (fields) =>
      withFacts(page.budget, { capture: capture.id, ...fields, notes }),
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

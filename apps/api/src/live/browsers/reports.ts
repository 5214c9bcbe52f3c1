// Redacts and stores the reports that a browser sends about its connected tabs.
import { createHash } from 'node:crypto';
import { text as readText } from 'node:stream/consumers';
import { clip, type Facts, type LearnedSecret, PageRedactor, parseJson } from '@harken/analyzer';
import { type BrowserReport, browserReport, type Outcome, reportTargets } from '@harken/contract';
import { ApiError, type Handler, handle, type ProjectContext } from '../../operation/index.ts';
import { onlyRow } from '../../platform/database/columns.ts';
import type { Transaction } from '../../platform/database/transaction.ts';
import { randomKey } from '../../platform/keys/seal.ts';
import { findRecording, openSecret } from '../recorders/keys.ts';
import { storeObservations, sweepObservations } from './observations.ts';

const MAX_REPORT_BYTES = 4 * 2 ** 20;
/** How many of each open recording's newest secrets are used to redact a report. */
const RECORDED_VALUES = 500;

export type StoredOutcome = Outcome & { readonly facts: Record<string, Facts> };

async function readReport(context: ProjectContext): Promise<BrowserReport> {
  const { data, error } = browserReport.safeParse(
    parseJson(await readText((await context.file(MAX_REPORT_BYTES)).stream)),
  );
  if (data && new Set(data.targets.map(({ id }) => id)).size === data.targets.length) return data;
  const [issue = { path: ['targets'], message: 'two have one id' }] = error?.issues ?? [];
  throw new ApiError(400, 'invalid_report', `The report's \`${issue.path.join('.')}\` is wrong: ${issue.message}.`);
}

/**
 * Loads the secrets that the browser's open recordings have found. These include values seen only in bodies, such as a
 * token from a sign-in.
 */
async function recordedValues({ services }: ProjectContext, browserId: string): Promise<LearnedSecret[]> {
  const { sql } = services;
  const values: LearnedSecret[] = [];
  const open = await sql<
    { key: number }[]
  >`select capture_key as key from browser_recordings where browser_id = ${browserId}`;
  for (const { key } of open) {
    const recording = await findRecording(services, key);
    const rows = await sql<{ identity: string; sealed: Buffer }[]>`
      select identity, sealed from recorded_secrets where capture_key = ${key} order by position desc limit ${RECORDED_VALUES}
    `;
    if (recording) values.push(...rows.toReversed().map((row) => openSecret(recording, row)));
  }
  return values;
}

/**
 * Learns the secrets from the whole report first. A value that only an attribute or a stack trace's URL marks as secret
 * may also appear unlabelled in any text.
 */
function learnSecrets({ targets, outcomes }: BrowserReport, redactor: PageRedactor): void {
  for (const { outcome } of outcomes) redactor.learn(outcome.text);
  for (const { console: logs, selections } of targets) {
    for (const { text } of [...logs, ...selections]) redactor.learn(text);
    for (const { location, stack } of logs) redactor.learnFields({ location, stack });
    for (const { element } of selections) redactor.learnFields(element);
  }
}

async function storeTargets(
  sql: Transaction,
  browserId: string,
  { targets }: BrowserReport,
  redactor: PageRedactor,
): Promise<void> {
  await sql`delete from targets where browser_id = ${browserId} and id <> all(${targets.map(({ id }) => id)}::text[])`;
  const urls = targets.map(({ url }) => redactor.url(url));
  for (const [at, target] of targets.entries()) {
    const { last } = onlyRow(
      await sql<{ last: number }[]>`
        insert into targets (browser_id, id, title, url, allows_scripts, connected_at, capture_key)
        values (${browserId}, ${target.id}, ${clip(redactor.text(target.title), 300)}, ${clip(urls[at] ?? '', 2000)}, ${target.allowsScripts},
          clock_timestamp(), (select max(capture_key) from browser_recordings where browser_id = ${browserId} and target_id is null))
        on conflict (browser_id, id) do update set title = excluded.title, url = excluded.url, allows_scripts = excluded.allows_scripts
        returning last_number as last
      `,
    );
    await storeObservations(sql, browserId, target, last, redactor);
  }
}

async function storeOutcomes(
  sql: Transaction,
  browserId: string,
  { outcomes }: BrowserReport,
  redactor: PageRedactor,
): Promise<void> {
  for (const { command, outcome } of outcomes) {
    const text = redactor.text(outcome.text);
    const stored: StoredOutcome = { ...outcome, text, facts: redactor.factsIn(text) };
    await sql`update browser_commands set outcome = ${JSON.stringify(stored)} where id = ${command} and browser_id = ${browserId}`;
  }
}

export const reportHandler: Handler = handle(reportTargets, async (_input, context) => {
  const { services, project, linkId: browserId } = context;
  const { keys } = services;
  const report = await readReport(context);
  const [key, recorded] = [await keys.handleKey(project.key), await recordedValues(context, browserId)];
  const place = `browser ${browserId}`;
  await services.sql.begin(async (sql) => {
    const [browser] = await sql<{ wrapped: Buffer; swept: string | null }[]>`
      update browsers set wrapped_key = coalesce(wrapped_key, ${keys.wrap(randomKey(), place)}) where id = ${browserId}
      returning wrapped_key as wrapped, swept
    `;
    if (!browser) return;
    const guessableKey = keys.unwrap(browser.wrapped, place);
    const redactor = new PageRedactor({ ...project, key, guessableKey }, { ...report.hints, recorded });
    const hinted = createHash('sha256').update(redactor.hinted.toSorted().join()).digest('hex');
    learnSecrets(report, redactor);
    if (hinted !== browser.swept) await sweepObservations(sql, browserId, redactor);
    await storeTargets(sql, browserId, report, redactor);
    await storeOutcomes(sql, browserId, report, redactor);
    await sql`
      update browsers set swept = ${hinted}, wrapped_key = ${report.targets.length > 0 ? browser.wrapped : null} where id = ${browserId}
    `;
  });
  return {};
});

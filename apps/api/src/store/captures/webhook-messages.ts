// Builds webhook messages. Slack reads only `text`, and the other fields are for programs.
import { clip } from '@harken/analyzer';
import type { WebhookEvent } from '@harken/contract';
import type { Transaction } from '../../platform/database/transaction.ts';
import type { CaptureKeys } from '../scope.ts';

const LINES_SHOWN = 5;
export const ITEMS_SENT = 20;

/** Formats text as Slack code, so that captured text cannot become a mention, a link or emphasis. */
export function slackCode(text: string): string {
  const plain = clip(text, 300)
    .replace(/\p{Cc}+/gu, ' ')
    .replaceAll('`', "'");
  return `\`${plain.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;')}\``;
}

export function messageOf(
  event: WebhookEvent | 'test',
  heading: string,
  lines: readonly string[],
  data: { url: string } & Record<string, unknown>,
): string {
  const text = [
    heading,
    ...lines.slice(0, LINES_SHOWN).map((line) => `• ${slackCode(line)}`),
    ...(lines.length > LINES_SHOWN ? [`and ${lines.length - LINES_SHOWN} more`] : []),
    `<${data.url}|Open in Harken>`,
  ].join('\n');
  return JSON.stringify({ text, unfurl_links: false, unfurl_media: false, event, data });
}

/**
 * Queues a webhook message in the current transaction. It does nothing unless the project's webhook subscribes to the
 * event.
 */
export async function enqueue(
  sql: Transaction,
  { projectKey, key }: CaptureKeys,
  event: WebhookEvent,
  body: string | null,
): Promise<void> {
  await sql`
    insert into deliveries (project_key, capture_key, event, body)
    select project_key, ${key}, ${event}, ${body} from webhooks where project_key = ${projectKey} and ${event} = any(events) for key share
  `;
}

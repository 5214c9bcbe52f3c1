// Half of a program or a document is worse than none, so one that does not fit goes by a link.
import { Readable } from 'node:stream';
import { formatBytes } from '@harken/analyzer';
import { budgetOf } from '../../operation/budget.ts';
import type { Download, ProjectContext } from '../../operation/index.ts';

export const LINK_LIFE = { seconds: 10 * 60 };

/** `bytes` is the size of the answer that would hold it. */
export function oversizeNote(what: string, bytes: number, context: ProjectContext): string {
  const orFull = bytes <= budgetOf(context, true) ? ', or ask again with full:true' : '';
  return `The ${what} is too large for this answer (${formatBytes(bytes)}). Download it from \`url\`${orFull}.`;
}

export function textFile(text: string, filename: string, contentType: string): Download {
  return { stream: Readable.from([Buffer.from(text)], { objectMode: false }), filename, contentType };
}

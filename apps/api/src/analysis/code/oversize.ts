// Generated code or a document that is too large for an answer is offered as a download link, because a truncated file
// would be useless.
import { Readable } from 'node:stream';
import { formatBytes } from '@harken/analyzer';
import { budgetOf } from '../../operation/budget.ts';
import type { Download, ProjectContext } from '../../operation/index.ts';

export const LINK_LIFE = { seconds: 10 * 60 };

/** Returns the note for a result that was replaced by a link. `bytes` is the size that the answer would have had. */
export function oversizeNote(what: string, bytes: number, context: ProjectContext): string {
  const orFull = bytes <= budgetOf(context, true) ? ', or ask again with full:true' : '';
  return `The ${what} is too large for this answer (${formatBytes(bytes)}). Download it from \`url\`${orFull}.`;
}

export function textFile(text: string, filename: string, contentType: string): Download {
  return { stream: Readable.from([Buffer.from(text)], { objectMode: false }), filename, contentType };
}

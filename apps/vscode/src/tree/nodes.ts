// The types of tree nodes, and the functions that fetch their children.
import { counted } from '@harken/analyzer/plural';
import {
  type CaptureRow,
  diagnoseCapture,
  type Finding,
  listCaptures,
  listTableRows,
  type TableRow,
} from '@harken/contract';
import type { Client } from '@harken/contract/client';

interface BaseNode {
  /** The id is stable across refreshes, so that expanded nodes stay expanded. */
  readonly id: string;
  readonly source: string;
  readonly capture: CaptureRow;
}

export type CaptureNode = BaseNode & { readonly kind: 'capture' };
export type FindingNode = BaseNode & { readonly kind: 'finding'; readonly finding: Finding };
export type RequestNode = BaseNode & { readonly kind: 'request'; readonly request: TableRow };
export type Node =
  | CaptureNode
  | FindingNode
  | RequestNode
  | { readonly kind: 'folder'; readonly source: string }
  | { readonly kind: 'older'; readonly source: string; readonly count: number }
  | { readonly kind: 'note' | 'problem'; readonly text: string };

export const PAGE = 50;
const TIMEOUT_MS = 30_000;

const more = (count: number, noun: string): Node[] =>
  count > 0 ? [{ kind: 'note', text: `The dashboard has ${counted(count, `more ${noun}`)}` }] : [];

export async function captureNodes(client: Client, source: string, wanted: number): Promise<Node[]> {
  const nodes: Node[] = [];
  let cursor: string | undefined;
  for (;;) {
    const input = { limit: Math.min(wanted - nodes.length, PAGE), cursor };
    const { items, total, nextCursor } = await client.call(listCaptures, input, {
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    nodes.push(...items.map((capture): Node => ({ kind: 'capture', id: capture.id, source, capture })));
    if (nextCursor === null) return nodes;
    if (nodes.length >= wanted) return [...nodes, { kind: 'older', source, count: total - nodes.length }];
    cursor = nextCursor;
  }
}

export async function findingNodes(client: Client, parent: CaptureNode): Promise<Node[]> {
  const { items, total } = await client.call(diagnoseCapture, { capture: parent.capture.id, limit: PAGE });
  if (total === 0) return [{ kind: 'note', text: 'No findings' }];
  const nodes = items.map(
    (finding, at): Node => ({ ...parent, kind: 'finding', id: `${parent.id}/${at}-${finding.rule}`, finding }),
  );
  return [...nodes, ...more(total - items.length, 'finding')];
}

export async function requestNodes(client: Client, { id, source, capture, finding }: FindingNode): Promise<Node[]> {
  const { entries, entryCount = entries.length } = finding;
  if (entries.length === 0) return [];
  const filter = `index:${entries.slice(0, PAGE).join(',')}`;
  const { items } = await client.call(listTableRows, { capture: capture.id, filter, includeNoise: true, limit: PAGE });
  const nodes = items.map(
    (request): Node => ({ kind: 'request', id: `${id}/${request.index}`, source, capture, request }),
  );
  return [...nodes, ...more(entryCount - items.length, 'request')];
}

// Recovers the strings of MessagePack or CBOR whose exporter lost every byte that was not text. The lists and maps are
// gone, but a name still stands directly before its value.
import type { ItemFormat } from './items.ts';
import {
  type Decoded,
  editedBytes,
  type Leaf,
  leafOf,
  type Member,
  type Reading,
  type Span,
  splicing,
} from './tree.ts';

/** Decodes to a list of the strings. `pairs` has each of them with the one that may be its name. */
export function decodeDamagedItems(bytes: Buffer, format: ItemFormat, reading: Reading): Decoded {
  const pairs: Member[] = [];
  const spans: Span[] = [];
  let previous: { leaf: Leaf; end: number } | undefined;
  for (let at = 0; at < bytes.length && reading.values > 0; ) {
    const found = format.findDamagedText(bytes, at);
    if (!found) {
      at += 1;
      continue;
    }
    reading.values -= 1;
    const { start, end, encode } = found;
    const leaf = leafOf('text', bytes.subarray(start, end));
    pairs.push([{ kind: 'text', text: previous?.end === at ? previous.leaf.text.slice(0, 60) : '' }, leaf]);
    const write: Span['write'] = (edits) => {
      const content = editedBytes(leaf, edits);
      return content && encode(content);
    };
    spans.push({ start: at, end, write });
    [previous, at] = [{ leaf, end }, end];
  }
  return { value: { kind: 'list', items: pairs.map(([, leaf]) => leaf), pairs }, write: splicing(bytes, spans) };
}

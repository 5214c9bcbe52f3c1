// Presents JSON text as a tree. Items are created lazily, when they are requested.

import type { Span } from '../text/find.ts';
import { VALUE_FIELD } from './value-index.ts';

export interface Item {
  readonly id: string;
  readonly node: number;
  readonly parent?: Item;
  readonly depth: number;
  /** The item's position among the members of its object or array. */
  readonly position?: number;
  /** Set if the item is a group of members of a long container. The start is inclusive and the end is exclusive. */
  readonly range?: readonly [number, number];
}

/** A container with more members is split into ranges, so that expanding one item never adds more rows than this. */
const MAX_LISTED = 500;
const RANGES = 100;
const ROWS_OPEN_AT_FIRST = 1000;

export class JsonDocument {
  readonly root: Item = { id: '0', node: 0, depth: 0 };
  readonly text: string;
  readonly #places: Int32Array;
  readonly #members = new Map<number, Int32Array>();

  constructor(text: string, places: Int32Array) {
    this.text = text;
    this.#places = places;
  }

  valueSpan({ node }: Item): Span {
    return [this.#read(node, 'start'), this.#read(node, 'end')];
  }

  /** Returns the span of the item's key, including its quotes. Returns undefined if the item has no key. */
  keySpan({ node, range }: Item): Span | undefined {
    const [key, start] = [this.#read(node, 'key'), this.#read(node, 'start')];
    return key === start || range ? undefined : [key, this.text.lastIndexOf('"', start - 1) + 1];
  }

  /** Returns the number of members that the item has. */
  sizeOf({ node, range }: Item): number {
    return range ? range[1] - range[0] : this.#membersOf(node).length;
  }

  childrenOf(parent: Item): Item[] {
    const { node } = parent;
    const members = this.#membersOf(node);
    const [from, to] = parent.range ?? [0, members.length];
    const depth = parent.depth + 1;
    if (to - from <= MAX_LISTED) {
      return Array.from(members.subarray(from, to), (member, at) => ({
        id: String(member),
        node: member,
        parent,
        depth,
        position: from + at,
      }));
    }
    let step = RANGES;
    while (step * RANGES < to - from) step *= RANGES;
    return Array.from({ length: Math.ceil((to - from) / step) }, (_, at) => {
      const range = [from + at * step, Math.min(from + (at + 1) * step, to)] as const;
      return { id: `${node}:${depth}:${range[0]}`, node, parent, depth, range };
    });
  }

  /** Returns the visible items in display order, given the ids of the expanded items. */
  rows(open: ReadonlySet<string>, item = this.root): Item[] {
    return [item, ...(open.has(item.id) ? this.childrenOf(item).flatMap((child) => this.rows(open, child)) : [])];
  }

  /**
   * Returns the ids of the items to expand initially. Items are expanded breadth-first up to a row limit, and only the
   * first range of a long container is expanded.
   */
  openAtFirst(): Set<string> {
    const open = new Set<string>();
    const queue = [this.root];
    let rows = 0;
    for (const item of queue) {
      const children = this.childrenOf(item);
      rows += children.length;
      if (rows > ROWS_OPEN_AT_FIRST) break;
      open.add(item.id);
      queue.push(...(children[0]?.range ? children.slice(0, 1) : children));
    }
    return open;
  }

  /** Returns the innermost item that contains an offset in the text. */
  itemAt(offset: number, item = this.root): Item {
    const members = this.#membersOf(item.node);
    const child = this.childrenOf(item).find(({ node, range }) => {
      const [first = node, last = node] = range ? [members[range[0]], members[range[1] - 1]] : [];
      return this.#read(first, 'key') <= offset && offset < this.#read(last, 'end');
    });
    return child ? this.itemAt(offset, child) : item;
  }

  /** Returns the item's RFC 9535 JSONPath. For a range, it returns the path of the container. */
  pathOf(item: Item): string {
    if (!item.parent) return '$';
    const before = this.pathOf(item.parent);
    if (item.range) return before;
    const key = this.keySpan(item);
    if (!key) return `${before}[${item.position}]`;
    const name = String(JSON.parse(this.text.slice(...key)));
    return /^[a-z_]\w*$/i.test(name) ? `${before}.${name}` : `${before}[${JSON.stringify(name)}]`;
  }

  #read(node: number, field: keyof typeof VALUE_FIELD): number {
    return this.#places[node * VALUE_FIELD.size + VALUE_FIELD[field]] ?? 0;
  }

  #membersOf(node: number): Int32Array {
    const known = this.#members.get(node);
    if (known) return known;
    const [places, after] = [this.#places, this.#read(node, 'after')];
    // Allocate room for all descendants at once, because growing an array to millions of members would block the page.
    const room = new Int32Array(after - node - 1);
    let count = 0;
    for (let at = node + 1; at < after; at = places[at * VALUE_FIELD.size + VALUE_FIELD.after] ?? after)
      room[count++] = at;
    const members = count === room.length ? room : room.slice(0, count);
    this.#members.set(node, members);
    return members;
  }
}

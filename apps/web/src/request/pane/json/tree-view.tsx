import { type KeyboardEvent, type ReactNode, useId, useMemo, useState } from 'react';
import { CopyButton } from '../../../ui/copy.tsx';
import { VirtualList } from '../../../ui/virtual-list.tsx';
import type { Matches, Span } from '../text/find.ts';
import type { Item, JsonDocument } from './document.ts';
import { indentJson } from './indent.ts';
import { TreeRow } from './tree-row.tsx';

/** Deeper levels are not indented further, or the indentation would fill most of the row. */
const MAX_INDENT = 16;
const MAX_INDENTED_COPY = 2 ** 20;

/** Returns the text to copy: a string without its quotes and escapes, or any other value as JSON. */
function copyOf(json: JsonDocument, item: Item): string {
  const written = json.text.slice(...json.valueSpan(item));
  if (written.startsWith('"')) return String(JSON.parse(written));
  return (written.length <= MAX_INDENTED_COPY && indentJson(written)) || written;
}

function withAncestors(open: ReadonlySet<string>, item: Item): Set<string> {
  const wider = new Set(open);
  for (let above = item.parent; above; above = above.parent) wider.add(above.id);
  return wider;
}

export function TreeView({ json, found }: { json: JsonDocument; found: Matches }): ReactNode {
  const id = useId();
  const [open, setOpen] = useState<ReadonlySet<string>>(() => json.openAtFirst());
  const [cursor, setCursor] = useState<{ item: Item; align: 'auto' | 'center' }>({ item: json.root, align: 'auto' });
  const [followed, setFollowed] = useState<Span>();
  if (found.current !== followed) {
    setFollowed(found.current);
    if (found.current) {
      const item = json.itemAt(found.current[0]);
      setOpen(withAncestors(open, item));
      setCursor({ item, align: 'center' });
    }
  }

  const rows = useMemo(() => json.rows(open), [json, open]);
  const active = cursor.item;
  const row = rows.findIndex((item) => item.id === active.id);
  const reveal = useMemo(() => ({ row, align: cursor.align }), [row, cursor]);
  const path = useMemo(() => json.pathOf(active), [json, active]);

  const folds = (item: Item): boolean => json.sizeOf(item) > 0;
  const moveTo = (item: Item | undefined): void => item && setCursor({ item, align: 'auto' });
  function toggle(item: Item): void {
    const next = new Set(open);
    if (!next.delete(item.id)) next.add(item.id);
    setOpen(next);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const isOpen = folds(active) && open.has(active.id);
    const actions: Record<string, (() => void) | undefined> = {
      ArrowDown: () => moveTo(rows[row + 1]),
      ArrowUp: () => moveTo(rows[row - 1]),
      ArrowRight: () => (isOpen ? moveTo(rows[row + 1]) : toggle(active)),
      ArrowLeft: () => (isOpen ? toggle(active) : moveTo(active.parent)),
      Home: () => moveTo(rows[0]),
      End: () => moveTo(rows.at(-1)),
      Enter: () => toggle(active),
    };
    const action = actions[event.key];
    if (!action || event.target !== event.currentTarget || event.altKey || event.metaKey) return;
    event.preventDefault();
    action();
  }

  return (
    <>
      <VirtualList
        role="tree"
        aria-label="JSON"
        aria-activedescendant={`${id}-${active.id}`}
        className="tree mono"
        count={rows.length}
        rowHeight={20}
        reveal={reveal}
        onKeyDown={onKeyDown}
      >
        {(position) => {
          const item = rows[position] ?? json.root;
          return (
            <div
              id={`${id}-${item.id}`}
              role="treeitem"
              aria-level={item.depth + 1}
              aria-expanded={folds(item) ? open.has(item.id) : undefined}
              aria-selected={position === row}
              style={{ paddingLeft: 26 + Math.min(item.depth, MAX_INDENT) * 14 }}
              onClick={() => {
                moveTo(item);
                // Selecting text by dragging also fires a click, which must not toggle the item.
                if (folds(item) && getSelection()?.type !== 'Range') toggle(item);
              }}
            >
              <TreeRow json={json} item={item} isOpen={open.has(item.id)} found={found} />
            </div>
          );
        }}
      </VirtualList>
      <div className="viewer-bar viewer-foot">
        <code className="tree-path">{path.slice(0, 1000)}</code>
        <CopyButton label="Copy path" text={path} />
        <CopyButton label="Copy value" text={() => copyOf(json, active)} />
      </div>
    </>
  );
}

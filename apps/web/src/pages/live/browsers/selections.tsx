import { getSelections, type Selection } from '@harken/contract';
import type { ReactNode } from 'react';
import { usePages } from '../../../data/hooks.ts';
import { useProject } from '../../../data/session.ts';
import { escapeBidi } from '../../../ui/format.ts';
import { Empty, Paged } from '../../../ui/states.tsx';

function PickedElement({
  selection: { selector, tag, text, url, box, attributes, styles },
}: {
  selection: Selection;
}): ReactNode {
  const pairs = [
    ['page', url],
    ['tag', tag],
    ['text', text],
    ['box', `${box.width} × ${box.height} at ${box.x}, ${box.y}`],
    ...Object.entries(attributes).map(([name, value]) => [`[${name}]`, value]),
    ...Object.entries(styles),
  ];
  return (
    <li>
      <details>
        <summary>
          <span className="mono">{escapeBidi(selector)}</span> <span className="muted">{escapeBidi(text)}</span>
        </summary>
        <dl className="pairs mono">
          {pairs.map(([name = '', value = '']) => (
            <div key={name}>
              <dt>{escapeBidi(name)}</dt>
              <dd>{escapeBidi(value)}</dd>
            </div>
          ))}
        </dl>
      </details>
    </li>
  );
}

export function Selections({ target }: { target: string }): ReactNode {
  const selections = usePages(getSelections, { project: useProject().id, target, limit: 50 }, { every: 1500 });
  if (selections.data?.pages[0]?.total === 0)
    return (
      <Empty title="Nothing is picked">
        Press Pick in the extension's popup, and then click an element of the page.
      </Empty>
    );
  return (
    <div className="target-rows">
      <Paged query={selections} empty={null}>
        {(items) => (
          <ul className="console" aria-label="Picked elements">
            {items.map((selection) => (
              <PickedElement key={selection.id} selection={selection} />
            ))}
          </ul>
        )}
      </Paged>
    </div>
  );
}

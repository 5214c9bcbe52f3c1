import { type ReactNode, useId, useState } from 'react';

export function SummaryCard({
  title,
  className = '',
  children,
}: {
  title: string;
  className?: string;
  children: ReactNode;
}): ReactNode {
  const id = useId();
  return (
    <section className={`summary ${className}`} aria-labelledby={id}>
      <h2 id={id}>{title}</h2>
      {children}
    </section>
  );
}

const MORE = 50;

/** A list that shows its first few items, with a button to show more. */
export function ExpandableList({
  first,
  className,
  children,
}: {
  first: number;
  className: string;
  children: ReactNode[];
}): ReactNode {
  const [count, setCount] = useState(first);
  // If only one item would be hidden, show it, because the button would take the same space.
  const shown = children.length === count + 1 ? children : children.slice(0, count);
  const left = children.length - shown.length;
  return (
    <>
      <ul className={`lines ${className}`}>{shown}</ul>
      {left > 0 && (
        <button type="button" className="link" onClick={() => setCount(count + MORE)}>
          Show {left > MORE + 1 ? `${MORE} of ${left}` : left} more
        </button>
      )}
    </>
  );
}

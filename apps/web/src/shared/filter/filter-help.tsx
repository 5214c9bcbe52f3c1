import { FILTER_KEYS } from '@harken/analyzer/filter/typing';
import type { ReactNode } from 'react';
import { withCode } from '../../ui/code-spans.tsx';

export function FilterHelp(): ReactNode {
  return (
    <>
      <p>
        A request must match every term. A word without a key is searched for in the URL. <code>-</code> negates;{' '}
        <code>OR</code>, parentheses, <code>"quotes"</code> and <code>/regex/</code> work. Case is ignored.
      </p>
      <dl className="pairs">
        {FILTER_KEYS.map(({ name, example, matches }) => (
          <div key={name}>
            <dt className="mono">
              {name}:<span className="muted">{example}</span>
            </dt>
            <dd>{withCode(matches)}</dd>
          </div>
        ))}
      </dl>
    </>
  );
}

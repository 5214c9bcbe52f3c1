import { counted } from '@harken/analyzer/plural';
import { LIBRARY_TARGETS, OWN_TARGETS, TYPE_TARGETS } from '@harken/analyzer/targets';
import { generateCode } from '@harken/contract';
import type { ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { z } from 'zod';
import { type OutputOf, useOperation } from '../../data/hooks.ts';
import { CopyButton } from '../../ui/copy.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { escapeBidi } from '../../ui/format.ts';
import { usePreference } from '../../ui/preference.ts';
import { Loaded } from '../../ui/states.tsx';
import type { OpenEntry } from '../location/open-entry.ts';
import './code-dialog.css';

/** Longer code is not previewed, because browsers take seconds to lay out megabytes in a text area. */
const MAX_PREVIEW = 100_000;

const { 'python-requests': requests, ...COMMON } = OWN_TARGETS;
const KINDS = {
  request: { first: 'curl', common: COMMON, others: { 'python-requests': requests, ...LIBRARY_TARGETS } },
  types: { first: 'typescript', common: TYPE_TARGETS, others: undefined },
};

interface CodeDialogProps {
  /** `request` generates code that sends the request, and `types` generates the types of its endpoint's bodies. */
  readonly kind: keyof typeof KINDS;
  readonly title: string;
  readonly request: OpenEntry['target'];
  readonly onClose: () => void;
}

function Preview({ code, variables, requestCount, notes = [] }: OutputOf<typeof generateCode>): ReactNode {
  const warnings = [
    requestCount !== undefined && `Inferred from ${counted(requestCount, 'request')}.`,
    code !== undefined && code.length > MAX_PREVIEW && 'The code is too long to show. Copy still copies all of it.',
    ...(code === undefined ? ['The code is too large to copy. Download it.', ...notes.slice(1)] : notes),
  ].filter((warning) => warning !== false);
  return (
    <>
      {code !== undefined && code.length <= MAX_PREVIEW && (
        <textarea className="mono" aria-label="The code" readOnly spellCheck={false} value={escapeBidi(code)} />
      )}
      {variables.length > 0 && (
        <table className="table" aria-label="Environment variables">
          <thead>
            <tr>
              <th>Set this variable</th>
              <th>To the secret in</th>
            </tr>
          </thead>
          <tbody>
            {variables.map(({ name, handle, usedIn }) => (
              <tr key={name}>
                <td className="mono" title={handle}>
                  {name}
                </td>
                <td className="wide wrap">{usedIn.join(', ')}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      {warnings.map((warning) => (
        <p key={warning} className="muted">
          {escapeBidi(warning)}
        </p>
      ))}
    </>
  );
}

export function CodeDialog({ kind, title, request, onClose }: CodeDialogProps): ReactNode {
  const { first, common, others } = KINDS[kind];
  const [target, setTarget] = usePreference(`code.${kind}`, z.enum(Object.keys({ ...common, ...others })).catch(first));
  const query = useOperation(generateCode, { ...request, target });
  // Render into `document.body`, so that the styles around the opening button do not affect the dialog.
  return createPortal(
    <Dialog title={title} className="code-dialog" lightDismiss onClose={onClose}>
      {(close) => (
        <>
          <div className="row" role="group" aria-label="Language">
            {Object.entries(common).map(([id, name]) => (
              <button key={id} type="button" aria-pressed={id === target} onClick={() => setTarget(id)}>
                {name}
              </button>
            ))}
            {others && (
              <select
                aria-label="Other languages"
                value={target in others ? target : ''}
                onChange={(event) => setTarget(event.target.value)}
              >
                <option value="" disabled>
                  Other…
                </option>
                {Object.entries(others)
                  .sort(([, a], [, b]) => a.localeCompare(b, 'en'))
                  .map(([id, name]) => (
                    <option key={id} value={id}>
                      {name}
                    </option>
                  ))}
              </select>
            )}
          </div>
          <div className="preview">
            <Loaded query={query}>{(answer) => <Preview {...answer} />}</Loaded>
          </div>
          <div className="row end">
            <button type="button" onClick={close}>
              Close
            </button>
            {query.data?.code !== undefined && <CopyButton key={target} text={query.data.code} />}
            {query.data?.url && (
              <a className="button primary" download href={query.data.url}>
                Download
              </a>
            )}
          </div>
        </>
      )}
    </Dialog>,
    document.body,
  );
}

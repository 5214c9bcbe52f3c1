import { identityOf, kindOf } from '@harken/analyzer/syntax';
import { createContext, type ReactNode, use } from 'react';
import { claimsOf, type Facts } from './facts.ts';

export type OpenHandle = (handle: string, chip: HTMLElement, at: string | null) => void;

/**
 * Provides the function that opens a handle's popover. Without it, a chip is a plain label and can be placed inside a
 * link.
 */
export const OpenHandleContext = createContext<OpenHandle | undefined>(undefined);

/**
 * These claims are long or rarely explain a rejected request, so they are shown next to the chip only if they are
 * invalid. The popover always shows them.
 */
const MINOR_CLAIMS = [
  'alg',
  'kid',
  'azp',
  'sub',
  'iat',
  'nbf',
  'notBefore',
  'inResponseTo',
  'id',
  'attributes',
  'attributeCount',
  'certificateFingerprint',
  'certificateExpires',
];

interface ChipProps {
  readonly handle: string;
  readonly facts: Facts | undefined;
  readonly at: string | null;
}

/**
 * Shows a shortened handle. The hidden parts remain in the DOM, so that copying the chip copies the complete handle.
 */
export function HandleName({ handle }: { handle: string }): ReactNode {
  return (
    <>
      <span className="handle-affix">REDACTED_</span>
      <span className="handle-kind">{kindOf(handle)}</span>
      <span className="handle-affix">_</span>
      {identityOf(handle)}
    </>
  );
}

export function HandleChip({ handle, facts, at }: ChipProps): ReactNode {
  const open = use(OpenHandleContext);
  const claims = claimsOf(facts, at).filter(({ name, isInvalid }) => isInvalid || !MINOR_CLAIMS.includes(name));
  return (
    <>
      {open ? (
        <button
          type="button"
          className="handle"
          aria-haspopup="dialog"
          onClick={(event) => {
            // Do not let the click also expand or collapse the surrounding row.
            event.stopPropagation();
            open(handle, event.currentTarget, at);
          }}
        >
          <HandleName handle={handle} />
        </button>
      ) : (
        <span className="handle" title="This handle replaces a secret">
          <HandleName handle={handle} />
        </span>
      )}
      {claims.length > 0 && (
        <span className="facts">
          {claims.map(({ name, value, isPhrase, isInvalid }) => (
            <span key={name} className={isInvalid ? 'bad' : undefined}>
              {isPhrase ? value : `${name} ${value}`}
            </span>
          ))}
        </span>
      )}
    </>
  );
}

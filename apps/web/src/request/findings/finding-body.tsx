import type { Finding } from '@harken/contract';
import type { ReactNode } from 'react';
import { escapeBidi } from '../../ui/format.ts';
import { RequestLink } from '../location/request-link.tsx';
import { FindingText } from './finding-text.tsx';

const ROLES = { cause: 'Cause', subject: 'Failure', effect: 'Effect' };

/** Renders a labelled list, or nothing if it has no items. */
function Part({ label, children }: { label: string; children: ReactNode[] | undefined }): ReactNode {
  if (!children?.length) return null;
  return (
    <>
      <dt>{label}</dt>
      <dd>
        <ul aria-label={label}>{children}</ul>
      </dd>
    </>
  );
}

export function FindingBody({ finding, fixLabel = 'Fix' }: { finding: Finding; fixLabel?: string }): ReactNode {
  const { explanation, fix, facts, chain, alternatives, links } = finding;
  return (
    <div className="finding-body">
      <p>
        <FindingText text={explanation} />
      </p>
      <dl>
        <dt>{fixLabel}</dt>
        <dd>
          <FindingText text={fix} />
        </dd>
        <Part label="Facts">
          {facts?.map((fact) => (
            <li key={fact}>
              <FindingText text={fact} />
            </li>
          ))}
        </Part>
        <Part label="Chain">
          {chain?.map(({ role, index, request }) => (
            <li key={`${role} ${index}`}>
              <RequestLink index={index}>
                <span className="tag">{ROLES[role]}</span>
                <span className="mono">
                  #{index} {escapeBidi(request)}
                </span>
              </RequestLink>
            </li>
          ))}
        </Part>
        <Part label="Other causes">
          {alternatives?.map(({ cause, check }) => (
            <li key={cause}>
              <FindingText text={cause} />{' '}
              <span className="muted">
                How to tell: <FindingText text={check} />
              </span>
            </li>
          ))}
        </Part>
        <Part label="Links">
          {links?.map(({ label, url }) => (
            <li key={label}>
              <a href={url} target="_blank" rel="noreferrer">
                {label} <span aria-hidden>↗</span>
              </a>
            </li>
          ))}
        </Part>
      </dl>
    </div>
  );
}

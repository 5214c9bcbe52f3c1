import { counted } from '@harken/analyzer/plural';
import { getInitiator } from '@harken/contract';
import { useSuspenseQuery } from '@tanstack/react-query';
import { Fragment, type ReactNode } from 'react';
import { api } from '../../../data/client.ts';
import type { OutputOf } from '../../../data/hooks.ts';
import { Status } from '../../../ui/status.tsx';
import { CapturedText } from '../../handles/captured-text.tsx';
import { useOpenEntry } from '../../location/open-entry.ts';
import { RequestLink } from '../../location/request-link.tsx';
import { Section } from './section.tsx';

type Causes = OutputOf<typeof getInitiator>;
type SourceLocation = NonNullable<Causes['referer']>;

const TYPES = new Map([
  ['parser', 'The browser found it while parsing a document or a style sheet.'],
  ['script', 'A script made it.'],
  ['preload', 'The page asked for it to be preloaded.'],
  ['preflight', 'It is a CORS preflight, which the browser sends before the real request.'],
  [
    'other',
    'The browser recorded no script or document behind it, as for an address that was typed or a link that was followed.',
  ],
]);

/** Shows a source location. A captured URL is never a link, but the number of the request that loaded it is. */
function SourceLink({ site: { url, line, column, index } }: { site: SourceLocation }): ReactNode {
  return (
    <>
      <span className="site">
        <CapturedText text={url || '(no URL)'} handles={undefined} at={null} />
        {line !== undefined && <span className="muted">{`:${line}${column === undefined ? '' : `:${column}`}`}</span>}
      </span>
      {index !== undefined && (
        <RequestLink index={index} title={`Open request ${index}`}>
          #{index}
        </RequestLink>
      )}
    </>
  );
}

function Recorded({ initiator }: Pick<Causes, 'initiator'>): ReactNode {
  if (!initiator) {
    return (
      <Section title="Initiator">
        <p className="note">
          The file does not say what started this request. Chrome and Edge record that; most other programs do not.
        </p>
      </Section>
    );
  }
  const { type, source, stacks, omittedFrames } = initiator;
  return (
    <>
      <Section title="Initiator">
        {type && <p className="cause-text">{TYPES.get(type) ?? `The browser gives its type as “${type}”.`}</p>}
        {source && (
          <p className="cause mono">
            <SourceLink site={source} />
          </p>
        )}
      </Section>
      {stacks.length > 0 && (
        <Section title="Call stack">
          <ul>
            {stacks.map(({ description, frames }, depth) => (
              <Fragment key={depth}>
                {(depth > 0 || description) && (
                  <li className="async">{description ? `${description} (async)` : 'async'}</li>
                )}
                {frames.map((frame, position) => (
                  <li key={position} className="cause stack-frame mono">
                    <span className="function">{frame.function ?? '(anonymous)'}</span>
                    <SourceLink site={frame} />
                  </li>
                ))}
              </Fragment>
            ))}
          </ul>
          {omittedFrames > 0 && <p className="note">An export has {counted(omittedFrames, 'more frame')}.</p>}
        </Section>
      )}
    </>
  );
}

export function InitiatorTab(): ReactNode {
  const { target } = useOpenEntry();
  const { initiator, redirects, referer } = useSuspenseQuery({
    queryKey: [getInitiator.name, target],
    queryFn: () => api.call(getInitiator, target),
  }).data;
  return (
    <>
      {redirects.length > 0 && (
        <Section title="Redirects that led here" count={redirects.length}>
          <ul>
            {redirects.map(({ index, status, url }) => (
              <li key={index} className="cause mono">
                <Status status={status} />
                <SourceLink site={{ url, index }} />
              </li>
            ))}
          </ul>
        </Section>
      )}
      <Recorded initiator={initiator} />
      {referer && (
        <Section title="Referer">
          <p className="cause mono">
            <SourceLink site={referer} />
          </p>
          <p className="note">
            The Referer is only a hint. It names the page rather than the cause, and browsers often shorten it to the
            origin.
          </p>
        </Section>
      )}
    </>
  );
}

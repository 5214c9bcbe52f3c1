import { compareRequests } from '@harken/contract';
import type { ReactNode } from 'react';
import { usePages } from '../../../data/hooks.ts';
import { CapturedText } from '../../../request/handles/captured-text.tsx';
import { CloseButton, Dialog } from '../../../ui/dialog.tsx';
import { Field, onFormSubmit } from '../../../ui/form.tsx';
import { escapeBidi } from '../../../ui/format.ts';
import { Empty, Paged } from '../../../ui/states.tsx';
import { Status } from '../../../ui/status.tsx';
import { EntryLink } from './examples.tsx';

const RUNS = ['base', 'head'] as const;

interface DiffProps {
  readonly project: string;
  readonly base: string;
  readonly head: string;
  readonly baseIndex: number;
  readonly headIndex: number;
  /** Called with new indexes to compare other requests, or with no argument to close the dialog. */
  readonly onChange: (indexes?: { baseIndex: string; headIndex: string }) => void;
}

export function RequestDiff({ onChange, ...input }: DiffProps): ReactNode {
  const query = usePages(compareRequests, { ...input, limit: 200 });
  const [first] = query.data?.pages ?? [];
  return (
    <Dialog title="Two requests, side by side" className="request-diff" lightDismiss onClose={onChange}>
      {(close) => (
        <>
          <form
            key={`${input.baseIndex} ${input.headIndex}`}
            className="form inline"
            onSubmit={onFormSubmit(({ text }) => onChange({ baseIndex: text('base'), headIndex: text('head') }))}
          >
            {RUNS.map((run) => (
              <Field
                key={run}
                label={`Request of the ${run}`}
                name={run}
                type="number"
                min={0}
                max={999_999_999}
                required
                defaultValue={input[`${run}Index`]}
              />
            ))}
            <button type="submit">Compare</button>
          </form>
          <div className="differences">
            <Paged query={query} empty={<Empty title="The requests do not differ" />}>
              {(differences) => (
                <table className="table" aria-label="Differences">
                  <thead>
                    <tr>
                      <th>Part</th>
                      {RUNS.map((run) => {
                        const request = first?.[`${run}Request`];
                        return (
                          <th key={run} title={request?.url}>
                            {request && (
                              <EntryLink capture={input[run]} index={request.index}>
                                {run === 'base' ? 'Base' : 'Head'} <Status status={request.status} /> {request.method}{' '}
                                {escapeBidi(request.url)}
                              </EntryLink>
                            )}
                          </th>
                        );
                      })}
                    </tr>
                  </thead>
                  <tbody>
                    {differences.map((difference, position) => (
                      <tr key={position}>
                        <td className="wrap">
                          <span className="muted">{difference.part}</span>{' '}
                          <span className="mono">{escapeBidi(difference.path ?? '')}</span>
                          {difference.comparable === false && (
                            <span
                              className="tag"
                              title="These handles were created with different keys, so the secrets may still be equal"
                            >
                              not comparable
                            </span>
                          )}
                        </td>
                        {RUNS.map((run) => {
                          const value = difference[run];
                          return (
                            <td key={run} className={value === undefined ? 'muted' : `wrap mono ${run}`}>
                              {value === undefined ? (
                                'absent'
                              ) : (
                                <CapturedText
                                  text={value}
                                  handles={
                                    query.data?.pages.findLast(({ items }) => items.includes(difference))?.handles
                                  }
                                  at={null}
                                />
                              )}
                            </td>
                          );
                        })}
                      </tr>
                    ))}
                  </tbody>
                </table>
              )}
            </Paged>
          </div>
          <CloseButton onClick={close} />
        </>
      )}
    </Dialog>
  );
}

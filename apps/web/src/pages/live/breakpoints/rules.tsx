import {
  addBreakpointRule,
  type BreakpointRule,
  listBreakpoints,
  removeBreakpointRule,
  switchBreakpointRule,
} from '@harken/contract';
import type { ReactNode } from 'react';
import { refresh } from '../../../data/client.ts';
import { useAction, useOperation } from '../../../data/hooks.ts';
import { useCaptureLocation } from '../../../request/location/capture-location.ts';
import { Allowed } from '../../../request/replay/allowed.tsx';
import { Checkbox, Field, Form, Select } from '../../../ui/form.tsx';
import { formatDuration } from '../../../ui/format.ts';
import { ErrorNotice, Loaded } from '../../../ui/states.tsx';

function Rule({ id, filter, stage, timeout, enabled }: BreakpointRule): ReactNode {
  const { project } = useCaptureLocation().target;
  const toggle = useAction(switchBreakpointRule, () => refresh(listBreakpoints));
  const remove = useAction(removeBreakpointRule, () => refresh(listBreakpoints));
  return (
    <div className="row">
      <span className="grow">
        <Checkbox
          label={filter}
          hint={`pauses the ${stage} for up to ${formatDuration(timeout)}`}
          checked={toggle.isPending ? toggle.variables.enabled : enabled}
          onChange={({ target }) => toggle.mutate({ project, id, enabled: target.checked })}
        />
      </span>
      <button type="button" aria-label={`Remove ${filter}`} onClick={() => remove.mutate({ project, id })}>
        Remove
      </button>
      <ErrorNotice error={toggle.error ?? remove.error} />
    </div>
  );
}

export function Rules(): ReactNode {
  const { target } = useCaptureLocation();
  const add = useAction(addBreakpointRule, () => refresh(listBreakpoints));
  return (
    <>
      <Loaded query={useOperation(listBreakpoints, target)}>
        {({ rules }) =>
          rules.length > 0 ? (
            rules.map((rule) => <Rule key={rule.id} {...rule} />)
          ) : (
            <p className="muted">There are no rules yet. Paused requests will appear above the table.</p>
          )
        }
      </Loaded>
      <Allowed action="intercept">
        <Form
          action={add}
          submit="Add the rule"
          onSubmit={({ text, reset }) =>
            add.mutate(
              {
                ...target,
                filter: text('filter'),
                stage: text('stage') === 'response' ? 'response' : 'request',
                timeout: Number(text('seconds')) * 1000,
              },
              { onSuccess: reset },
            )
          }
        >
          <div className="row">
            <Field
              label="Pause what matches"
              name="filter"
              className="mono stretch"
              placeholder="method:POST path:/orders"
              required
            />
            <Select label="At" name="stage">
              <option value="request">The request</option>
              <option value="response">The response</option>
            </Select>
            <Field label="Seconds at most" name="seconds" type="number" min={1} max={600} defaultValue={120} required />
          </div>
        </Form>
      </Allowed>
    </>
  );
}

import {
  type ActionLimits,
  getActionLimits,
  getProjectSettings,
  setActionLimits,
  updateProjectSettings,
} from '@harken/contract';
import type { ReactNode } from 'react';
import { refresh } from '../../../data/client.ts';
import { useAction, useOperation } from '../../../data/hooks.ts';
import { useProject } from '../../../data/session.ts';
import { useDraft } from '../../../ui/draft.ts';
import { Checkbox, Field, Form, NAMES } from '../../../ui/form.tsx';
import { ErrorNotice, Loaded } from '../../../ui/states.tsx';

function KeepOriginalsPrompt(): ReactNode {
  const project = useProject().id;
  const [limits, settings] = [
    useOperation(getActionLimits, { project }),
    useOperation(getProjectSettings, { project }),
  ];
  const keep = useAction(updateProjectSettings, () => refresh(getProjectSettings));
  if (!limits.data?.replay || settings.data?.keepOriginals !== false) return null;
  return (
    <>
      <div className="row">
        <span className="grow muted">
          A replay can authenticate only if its capture kept the original secrets, and this project discards them.
        </span>
        <button type="button" onClick={() => keep.mutate({ project, keepOriginals: true })}>
          Keep new ones for 7 days
        </button>
      </div>
      <ErrorNotice error={keep.error} />
    </>
  );
}

function LimitsForm({ limits }: { limits: ActionLimits }): ReactNode {
  const project = useProject().id;
  const draft = useDraft(limits);
  const save = useAction(setActionLimits, () => refresh(getActionLimits).then(draft.clear));
  return (
    <Form
      action={save}
      draft={draft}
      submit="Set the limits"
      done="The limits are set."
      onSubmit={() => save.mutate({ project, ...draft.changes, expected: draft.expected })}
    >
      <Checkbox label="Allow replays" {...draft.check('replay')} />
      <Checkbox label="Allow breakpoints" {...draft.check('intercept')} />
      <Field
        label="Hosts to replay to"
        className="mono"
        placeholder="staging.shop.test, *.dev.shop.test:8443"
        hint="Separate hosts with commas. An edit at a breakpoint can also redirect a request only to these hosts."
        {...draft.text('replayHosts', NAMES)}
      />
      <Checkbox
        label="Let agents act without approval"
        hint="Bulk and unsafe replays, and edits at breakpoints"
        {...draft.check('waiveApproval')}
      />
    </Form>
  );
}

export function LimitSettings(): ReactNode {
  const project = useProject().id;
  return (
    <section>
      <h2>Replays and breakpoints</h2>
      <Loaded query={useOperation(getActionLimits, { project })}>{(limits) => <LimitsForm limits={limits} />}</Loaded>
      <KeepOriginalsPrompt />
    </section>
  );
}

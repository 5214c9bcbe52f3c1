import { getActionLimits, getProjectSettings, setActionLimits, updateProjectSettings } from '@harken/contract';
import type { ReactNode } from 'react';
import { refresh } from '../api/client.ts';
import { useAction, useAnswer } from '../api/hooks.ts';
import { useProject } from '../shell/session.ts';
import { Check, Field, Form, namesIn } from '../ui/form.tsx';
import { Loaded, Problem } from '../ui/states.tsx';

function OriginalsOffer(): ReactNode {
  const project = useProject().id;
  const [limits, settings] = [useAnswer(getActionLimits, { project }), useAnswer(getProjectSettings, { project })];
  const keep = useAction(updateProjectSettings, () => refresh(getProjectSettings));
  if (!limits.data?.replay || settings.data?.keepOriginals !== false) return null;
  return (
    <>
      <div className="row">
        <span className="grow muted">
          A replay can sign in only with secrets that its capture kept, and this project discards them.
        </span>
        <button type="button" onClick={() => keep.mutate({ project, keepOriginals: true })}>
          Keep new ones for 7 days
        </button>
      </div>
      <Problem error={keep.error} />
    </>
  );
}

export function LimitSettings(): ReactNode {
  const project = useProject().id;
  const save = useAction(setActionLimits, () => refresh(getActionLimits));
  return (
    <section>
      <h2>Replays and breakpoints</h2>
      <Loaded query={useAnswer(getActionLimits, { project })}>
        {(limits) => (
          <Form
            action={save}
            submit="Set the limits"
            done="The limits are set."
            onSubmit={({ text }) =>
              save.mutate({
                project,
                replay: text('replay') !== '',
                intercept: text('intercept') !== '',
                replayHosts: namesIn(text('hosts')),
                waiveApproval: text('waive') !== '',
              })
            }
          >
            <Check label="Allow replays" name="replay" defaultChecked={limits.replay} />
            <Check label="Allow breakpoints" name="intercept" defaultChecked={limits.intercept} />
            <Field
              label="Hosts to replay to"
              name="hosts"
              className="mono"
              placeholder="staging.shop.test, *.dev.shop.test:8443"
              hint="With commas. An edit at a breakpoint can also send a request only to these."
              defaultValue={limits.replayHosts.join(', ')}
            />
            <Check
              label="Let agents act without approval"
              hint="Bulk and unsafe replays, and edits at breakpoints"
              name="waive"
              defaultChecked={limits.waiveApproval}
            />
          </Form>
        )}
      </Loaded>
      <OriginalsOffer />
    </section>
  );
}

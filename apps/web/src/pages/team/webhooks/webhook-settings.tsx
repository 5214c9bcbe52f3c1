import { deleteWebhook, getWebhook, setWebhook, testWebhook, WEBHOOK_EVENTS } from '@harken/contract';
import type { ReactNode } from 'react';
import { refresh } from '../../../data/client.ts';
import { type OutputOf, useAction, useOperation } from '../../../data/hooks.ts';
import { useProject } from '../../../data/session.ts';
import { SaveError } from '../../../ui/conflict.tsx';
import { Snippet } from '../../../ui/copy.tsx';
import { ConfirmButton } from '../../../ui/dialog.tsx';
import { Checkbox, Field, Form } from '../../../ui/form.tsx';
import { formatDateTime } from '../../../ui/format.ts';
import { ErrorNotice, Loaded } from '../../../ui/states.tsx';

const EVENTS = { 'check.failed': 'Failed checks', 'findings.new': 'New errors in uploads' };

type Known = OutputOf<typeof getWebhook>;

function Current({ webhook, deliveries, onRemove }: Required<Known> & { onRemove: () => void }): ReactNode {
  const project = useProject().id;
  const test = useAction(testWebhook);
  const remove = useAction(deleteWebhook, () => (onRemove(), refresh(getWebhook)));
  return (
    <>
      <div className="row">
        <span className="grow">
          {webhook.events.map((event) => EVENTS[event]).join(', ')}: to <span className="mono">{webhook.origin}</span>
        </span>
        <button type="button" aria-disabled={test.isPending} onClick={() => test.isPending || test.mutate({ project })}>
          Send a test
        </button>
        <ConfirmButton
          label="Remove the webhook"
          title="Remove the webhook?"
          action={remove}
          onConfirm={() => remove.mutate({ project })}
        >
          Messages that are still queued will not be sent.
        </ConfirmButton>
      </div>
      {test.data && (
        <p role="status" className={test.data.delivered ? 'muted' : 'bad'}>
          {test.data.outcome}
        </p>
      )}
      <ErrorNotice error={test.error} />
      <ul aria-label="Latest deliveries">
        {deliveries.map(({ id, event, state, outcome, createdAt }) => (
          <li key={id}>
            <span className={state === 'failed' ? 'tag bad' : 'tag'}>{state}</span> {event}{' '}
            <span className="muted">
              {formatDateTime(createdAt)} {outcome}
            </span>
          </li>
        ))}
      </ul>
    </>
  );
}

export function WebhookSettings(): ReactNode {
  const project = useProject().id;
  const known = useOperation(getWebhook, { project });
  const save = useAction(setWebhook, () => refresh(getWebhook));
  return (
    <section>
      <h2>Webhook</h2>
      <p className="muted">
        Harken sends signed JSON messages to this URL. A Slack incoming webhook also accepts them.
      </p>
      {save.data && (
        <>
          <p>Copy the signing secret now. It is not shown again.</p>
          <Snippet label="Signing secret" text={save.data.secret} />
        </>
      )}
      <Loaded query={known}>
        {({ webhook, deliveries }) =>
          webhook ? (
            <>
              <SaveError action={save} />
              <Current webhook={webhook} deliveries={deliveries} onRemove={save.reset} />
            </>
          ) : (
            <Form
              action={save}
              submit="Set the webhook"
              onSubmit={({ text, all }) =>
                save.mutate({
                  project,
                  url: text('url'),
                  events: WEBHOOK_EVENTS.filter((event) => all('event').includes(event)),
                  expected: { origin: null },
                })
              }
            >
              <Field label="Webhook URL" name="url" type="url" className="mono" autoComplete="off" required />
              {WEBHOOK_EVENTS.map((event) => (
                <Checkbox key={event} label={EVENTS[event]} name="event" value={event} defaultChecked />
              ))}
            </Form>
          )
        }
      </Loaded>
    </section>
  );
}

import { cleanupExpired, getStorageUsage, type RetentionPolicy, setRetentionPolicy } from '@harken/contract';
import type { Arguments } from '@harken/contract/client';
import type { ReactNode } from 'react';
import { refresh } from '../api/client.ts';
import { type Answer, useAction } from '../api/hooks.ts';
import { useProject } from '../shell/session.ts';
import { ConfirmButton, Decision, Dialog } from '../ui/dialog.tsx';
import { Check, Field, type Fields, Form, namesIn } from '../ui/form.tsx';
import { formatMoment } from '../ui/format.ts';
import { describeFreed, forgetDeleted } from './freed.ts';
import { bytesIn, inUnit, MIB } from './units.ts';

function policyIn({ text }: Fields): Arguments<typeof setRetentionPolicy.input> {
  return {
    enabled: text('enabled') !== '',
    maxAgeDays: Number(text('age')),
    bodyAgeDays: Number(text('bodies')),
    maxTotalBytes: bytesIn(text('size'), MIB) ?? 0,
    keepUrlPatterns: namesIn(text('keep')),
    intervalMinutes: Number(text('interval')),
  };
}

/** Saving first counts, and asks if the policy would delete something by itself. */
function PolicyForm({ policy }: { policy: RetentionPolicy }): ReactNode {
  const project = useProject().id;
  const count = useAction(setRetentionPolicy);
  const save = useAction(setRetentionPolicy, () => refresh(getStorageUsage).then(count.reset));
  const submit = (fields: Fields): void => {
    const wanted = { ...policyIn(fields), project };
    save.reset();
    count.mutate(
      { ...wanted, dryRun: true },
      { onSuccess: ({ cleanup }) => (wanted.enabled && describeFreed(cleanup)) || save.mutate(wanted) },
    );
  };
  const atStake = count.data?.policy.enabled && describeFreed(count.data.cleanup);
  const limit = { type: 'number', min: 0, step: 'any', placeholder: 'No limit' } as const;
  return (
    <>
      <Form
        action={{ ...save, isPending: count.isPending || save.isPending, error: count.error ?? save.error }}
        submit="Save"
        done="Saved."
        onSubmit={submit}
      >
        <div className="fields">
          <Field label="Delete captures after (days)" name="age" defaultValue={policy.maxAgeDays ?? ''} {...limit} />
          <Field label="Delete bodies after (days)" name="bodies" defaultValue={policy.bodyAgeDays ?? ''} {...limit} />
          <Field label="Total size (MiB)" name="size" defaultValue={inUnit(policy.maxTotalBytes, MIB)} {...limit} />
          <Field
            label="Run every (minutes)"
            name="interval"
            type="number"
            min={1}
            required
            defaultValue={policy.intervalMinutes}
          />
        </div>
        <Field
          label="URLs to keep"
          hint="Requests whose URL has one of these stay whole. Separate them with commas; * is any text."
          name="keep"
          className="mono"
          spellCheck={false}
          defaultValue={policy.keepUrlPatterns.join(', ')}
        />
        <Check label="Clean up automatically" name="enabled" defaultChecked={policy.enabled} />
      </Form>
      {atStake && (
        <Dialog title="Switch this policy on?" onClose={count.reset}>
          {(close) => (
            <>
              <p>Its next run deletes {atStake}. That cannot be undone.</p>
              <Decision
                label="Switch on"
                tone="danger"
                action={save}
                onCancel={close}
                onConfirm={() => save.mutate({ ...count.variables, dryRun: false })}
              />
            </>
          )}
        </Dialog>
      )}
    </>
  );
}

export function Retention({
  usage: { policy, cleanup, lastCleanup },
}: {
  usage: Answer<typeof getStorageUsage>;
}): ReactNode {
  const project = useProject().id;
  const clean = useAction(cleanupExpired, forgetDeleted);
  const due = describeFreed(cleanup);
  return (
    <section>
      <h2>Retention</h2>
      <p className="muted">
        Pinned captures, baselines and open recordings always stay. Over the total size, the oldest captures go first.
      </p>
      <PolicyForm policy={policy} />
      <div className="panel">
        <div className="row">
          <p className="grow">
            A clean-up now would delete {due ?? 'nothing'}.
            {lastCleanup &&
              ` The last one, on ${formatMoment(lastCleanup.at)}, deleted ${describeFreed(lastCleanup) ?? 'nothing'}.`}
          </p>
          {due && (
            <ConfirmButton
              label="Clean up now"
              title="Clean up now?"
              action={clean}
              onConfirm={() => clean.mutate({ project })}
            >
              This deletes {due} for everyone, and cannot be undone.
            </ConfirmButton>
          )}
        </div>
      </div>
    </section>
  );
}

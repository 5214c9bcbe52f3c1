import { listQuotas, type QuotaRow, setQuota } from '@harken/contract';
import type { ReactNode } from 'react';
import { refresh } from '../../../data/client.ts';
import { useAction, useOperation } from '../../../data/hooks.ts';
import { DialogActions, DialogButton } from '../../../ui/dialog.tsx';
import { useDraft } from '../../../ui/draft.ts';
import { Field, onFormSubmit } from '../../../ui/form.tsx';
import { formatSize } from '../../../ui/format.ts';
import { MEBIBYTES } from '../../../ui/size-units.ts';
import { Loaded } from '../../../ui/states.tsx';
import { useTitle } from '../../../ui/title.ts';

function QuotaForm({
  project: { id, quotaBytes, isDefault },
  close,
}: {
  project: QuotaRow;
  close: () => void;
}): ReactNode {
  const save = useAction(setQuota, () => refresh(listQuotas).then(close));
  const draft = useDraft({ bytes: isDefault ? null : quotaBytes });
  const submit = (): void =>
    draft.isChanged ? save.mutate({ id, bytes: draft.values.bytes ?? undefined, expected: draft.expected }) : close();
  return (
    <form className="form" onSubmit={onFormSubmit(submit)}>
      <Field
        label="Quota in MiB"
        hint="Leave it empty for the service's default."
        type="number"
        min={0}
        step="any"
        {...draft.text('bytes', MEBIBYTES)}
      />
      <DialogActions label="Save" tone="primary" action={save} draft={draft} onCancel={close} />
    </form>
  );
}

export function QuotasPage(): ReactNode {
  useTitle('Quotas');
  return (
    <>
      <h1>Quotas</h1>
      <p className="muted">
        A project that reaches its quota cannot store more traffic. Nothing is deleted to make room.
      </p>
      <Loaded query={useOperation(listQuotas, {})}>
        {({ items }) => (
          <table className="table roomy stacked" aria-label="Quotas">
            <thead>
              <tr>
                <th>Project</th>
                <th className="number">Stored</th>
                <th className="number">Quota</th>
                <td />
              </tr>
            </thead>
            <tbody>
              {items.map((project) => (
                <tr key={project.id}>
                  <td className="wide">
                    {project.name}{' '}
                    {project.usedBytes >= (project.quotaBytes ?? Infinity) && <span className="tag warn">full</span>}
                  </td>
                  <td className="number" data-label="Stored">
                    {formatSize(project.usedBytes)}
                  </td>
                  <td className="number" data-label="Quota">
                    {project.quotaBytes === null ? 'None' : formatSize(project.quotaBytes)}
                  </td>
                  <td>
                    <DialogButton label="Change" title={`The quota of ${project.name}`}>
                      {(close) => <QuotaForm project={project} close={close} />}
                    </DialogButton>
                  </td>
                </tr>
              ))}
            </tbody>
          </table>
        )}
      </Loaded>
    </>
  );
}

import {
  type CaptureRow,
  getCapture,
  getCheck,
  listBaselines,
  listCaptures,
  pinBaseline,
  unpinBaseline,
} from '@harken/contract';
import type { ReactNode } from 'react';
import { refresh } from '../../../data/client.ts';
import { useAction, useOperation } from '../../../data/hooks.ts';
import { useProject } from '../../../data/session.ts';
import { Dialog, DialogActions } from '../../../ui/dialog.tsx';
import { useDraft } from '../../../ui/draft.ts';
import { Field, onFormSubmit, TEXT } from '../../../ui/form.tsx';
import { Loaded } from '../../../ui/states.tsx';

interface Target {
  readonly project: string;
  readonly capture: string;
}

export const refreshBaselines = (): Promise<void> => refresh(listCaptures, getCapture, listBaselines);

function PinForm({
  target,
  repository,
  name,
  close,
}: {
  target: Target;
  repository: string;
  name: string;
  close: () => void;
}): ReactNode {
  const pin = useAction(pinBaseline, () => (close(), refreshBaselines()));
  const pins = useOperation(listBaselines, { project: target.project });
  const suite = useDraft({ repository, name });
  const wanted = { repository: suite.values.repository.trim(), name: suite.values.name.trim() };
  const replaced = pins.data?.items.find((each) => each.repository === wanted.repository && each.name === wanted.name);
  return (
    <form
      className="form"
      onSubmit={onFormSubmit(() =>
        pin.mutate({ ...target, ...wanted, expected: { capture: replaced?.capture ?? null } }),
      )}
    >
      <p>
        Checks with this repository and name will be compared with this capture, instead of the newest one that passed
        on the default branch.
      </p>
      <Field
        label="Repository"
        hint="Leave this empty to use the baseline for every repository that has no pinned baseline of its own."
        maxLength={200}
        {...suite.text('repository', TEXT)}
      />
      <Field label="Name of the check" maxLength={200} required {...suite.text('name', TEXT)} />
      {replaced && <p className="notice warn">This replaces the baseline that {replaced.by} pinned.</p>}
      <DialogActions label="Pin" tone="primary" action={pin} onCancel={close} />
    </form>
  );
}

function PinChecked({ target, close }: { target: Target; close: () => void }): ReactNode {
  return (
    <Loaded query={useOperation(getCheck, target)}>
      {({ repository, name }) => <PinForm {...{ target, repository, name, close }} />}
    </Loaded>
  );
}

function Unpin({ target, close }: { target: Target; close: () => void }): ReactNode {
  const unpin = useAction(unpinBaseline, () => (close(), refreshBaselines()));
  return (
    <>
      <p>Its checks will compare with the newest capture that passed on the default branch.</p>
      <DialogActions
        label="Unpin"
        tone="primary"
        action={unpin}
        onConfirm={() => unpin.mutate(target)}
        onCancel={close}
      />
    </>
  );
}

export function BaselineDialog({ capture, onClose }: { capture: CaptureRow; onClose: () => void }): ReactNode {
  const target = { project: useProject().id, capture: capture.id };
  return (
    <Dialog title={capture.baseline ? 'Unpin this baseline?' : 'Pin as baseline'} onClose={onClose}>
      {(close) => {
        if (capture.baseline) return <Unpin target={target} close={close} />;
        return capture.check ? (
          <PinChecked target={target} close={close} />
        ) : (
          <PinForm target={target} repository="" name={capture.name} close={close} />
        );
      }}
    </Dialog>
  );
}

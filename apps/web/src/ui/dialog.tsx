import { type ReactNode, useId, useLayoutEffect, useRef, useState } from 'react';
import { SaveError, type SaveErrorProps } from './conflict.tsx';

interface DialogProps {
  readonly title: string;
  readonly className?: string;
  /** If true, a click outside closes the dialog. Use this only if closing cannot lose any input. */
  readonly lightDismiss?: boolean;
  readonly onClose: () => void;
  readonly children: (close: () => void) => ReactNode;
}

/**
 * A modal that is open while it is rendered. The native `<dialog>` traps the focus, closes on Escape and restores the
 * focus, without injecting styles.
 */
export function Dialog({ title, className, lightDismiss: light, onClose, children }: DialogProps): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // Close the dialog explicitly, because only removing it from the DOM does not restore the focus.
    return () => element?.close();
  }, []);
  return (
    <dialog
      ref={dialog}
      className={className}
      aria-labelledby={id}
      closedby={light ? 'any' : undefined}
      onClose={({ currentTarget }) => currentTarget.open || onClose()}
    >
      <h2 id={id}>{title}</h2>
      {children(() => dialog.current?.close())}
    </dialog>
  );
}

export function DialogButton({ label, ...dialog }: { label: string } & Omit<DialogProps, 'onClose'>): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button type="button" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {label}
      </button>
      {open && <Dialog {...dialog} onClose={() => setOpen(false)} />}
    </>
  );
}

/** The footer of a dialog that only shows information. */
export function CloseButton({ onClick }: { onClick: () => void }): ReactNode {
  return (
    <div className="row end">
      <button type="button" onClick={onClick}>
        Close
      </button>
    </div>
  );
}

interface DialogActionsProps {
  readonly label: string;
  readonly action: SaveErrorProps['action'] & { readonly isPending: boolean };
  readonly draft?: SaveErrorProps['draft'];
  /** If this is absent, the button submits the surrounding form. */
  readonly onConfirm?: () => void;
  readonly onCancel: () => void;
  readonly tone: 'primary' | 'danger';
}

/** The footer of a dialog that performs an action: its error, a Cancel button and a confirm button. */
export function DialogActions({ label, action, draft, onConfirm, onCancel, tone }: DialogActionsProps): ReactNode {
  return (
    <>
      <SaveError action={action} draft={draft} />
      <div className="row end">
        <button type="button" onClick={onCancel}>
          Cancel
        </button>
        <button
          type={onConfirm ? 'button' : 'submit'}
          className={tone}
          aria-disabled={action.isPending}
          onClick={(event) => (action.isPending ? event.preventDefault() : onConfirm?.())}
        >
          {label}
        </button>
      </div>
    </>
  );
}

interface ConfirmProps extends Required<Pick<DialogActionsProps, 'label' | 'action' | 'onConfirm'>> {
  readonly title: string;
  readonly children: ReactNode;
}

/**
 * A button that asks for confirmation before an irreversible action. The dialog does not close itself, because a
 * success is expected to unmount this button.
 */
export function ConfirmButton({ title, children, ...decision }: ConfirmProps): ReactNode {
  return (
    <DialogButton label={decision.label} title={title}>
      {(close) => (
        <>
          <p>{children}</p>
          <DialogActions {...decision} tone="danger" onCancel={close} />
        </>
      )}
    </DialogButton>
  );
}

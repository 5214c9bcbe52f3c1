import { type ReactNode, useId, useLayoutEffect, useRef, useState } from 'react';
import { SaveError, type SaveErrorProps } from './conflict.tsx';

interface DialogProps {
  readonly title: string;
  readonly className?: string;
  /** A click outside closes it. For a dialog in which nothing can be lost. */
  readonly lightDismiss?: boolean;
  readonly onClose: () => void;
  readonly children: (close: () => void) => ReactNode;
}

/**
 * Open for as long as it is rendered. The browser's own modal traps the focus, closes on Escape and gives the focus
 * back, with no injected styles.
 */
export function Dialog({ title, className, lightDismiss: light, onClose, children }: DialogProps): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // One that is only removed does not give the focus back.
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

/** The foot of a dialog that only tells something. */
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
  /** Without it, the button submits the form around it. */
  readonly onConfirm?: () => void;
  readonly onCancel: () => void;
  readonly tone: 'primary' | 'danger';
}

/** The foot of a dialog that does something. */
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

/** For what cannot be undone. A success removes the thing, and this button with it. */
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

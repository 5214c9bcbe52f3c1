import type { ReactNode } from 'react';
import { isConflict } from './errors.ts';
import { ErrorNotice } from './states.tsx';

export interface SaveErrorProps {
  readonly action: { readonly error: Error | null; readonly reset?: () => void };
  /** The form's unsaved edits. After a conflict, they are kept until the user discards them. */
  readonly draft?: { readonly dropConflicts: () => void };
}

/** Shows why a save failed. After an edit conflict, it offers to load the other person's change. */
export function SaveError({ action, draft }: SaveErrorProps): ReactNode {
  if (!isConflict(action.error)) return <ErrorNotice error={action.error} />;
  const showCurrent = (): void => {
    draft?.dropConflicts();
    action.reset?.();
  };
  return (
    <div className="notice bad" role="alert">
      <span>Someone changed this after you opened it, so nothing was saved.</span>
      {draft && (
        <button type="button" onClick={showCurrent}>
          Show their change
        </button>
      )}
    </div>
  );
}

import type { ReactNode } from 'react';
import { isConflict } from './errors.ts';
import { Problem } from './states.tsx';

export interface SaveProblemProps {
  readonly action: { readonly error: Error | null; readonly reset?: () => void };
  /** The form's unsaved edits. They stay after a conflict until the person lets them go. */
  readonly draft?: { readonly dropConflicts: () => void };
}

export function SaveProblem({ action, draft }: SaveProblemProps): ReactNode {
  if (!isConflict(action.error)) return <Problem error={action.error} />;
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

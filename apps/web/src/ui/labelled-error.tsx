import { type ReactNode, useState } from 'react';
import { withFieldLabels } from './argument-messages.ts';
import { withCode } from './code-spans.tsx';

/** Finds a field by its `name`, or by `data-argument` if its name differs from that of the argument. */
function findLabel(scope: Element | null | undefined, argument: string): string | undefined {
  const name = CSS.escape(argument);
  const field = scope?.querySelector(`[data-argument~="${name}"], [name="${name}"]`);
  if (!field) return undefined;
  const label = field.id ? scope?.querySelector(`label[for="${CSS.escape(field.id)}"]`) : null;
  return label?.textContent ?? field.ariaLabel ?? (field.matches('button') ? field.textContent : undefined);
}

/** Shows an error message in which arguments are replaced with the labels of the surrounding form or page. */
export function LabelledError({ message, isAboutFilter }: { message: string; isAboutFilter: boolean }): ReactNode {
  const [element, setElement] = useState<HTMLElement | null>(null);
  const scope = element?.closest('form, dialog, main');
  // In a filter's error, backticks quote parts of the filter rather than arguments.
  const text = isAboutFilter ? message : withFieldLabels(message, (argument) => findLabel(scope, argument));
  return <span ref={setElement}>{element && withCode(text)}</span>;
}

import { type ComponentProps, type ReactNode, useState } from 'react';

/**
 * An input for a value in the URL. It resets when the URL changes, as on Back, and submits its form when it is cleared.
 */
export function QueryInput({ value = '', ...input }: { value?: string } & ComponentProps<'input'>): ReactNode {
  const [draft, setDraft] = useState({ from: value, text: value });
  if (draft.from !== value) setDraft({ from: value, text: value });
  return (
    <input
      type="search"
      autoComplete="off"
      autoCapitalize="off"
      spellCheck={false}
      {...input}
      value={draft.text}
      onChange={({ target }) => {
        setDraft({ from: value, text: target.value });
        if (target.value === '' && value !== '') target.form?.requestSubmit();
      }}
    />
  );
}

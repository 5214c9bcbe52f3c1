import { useState } from 'react';
import type { z } from 'zod';

function stored(name: string): unknown {
  try {
    return JSON.parse(localStorage.getItem(name) ?? 'null');
  } catch {
    return null;
  }
}

/**
 * State that is saved in localStorage. The schema's `catch` provides the default, which also replaces invalid values
 * saved by an older version.
 */
export function usePreference<Value>(name: string, schema: z.ZodType<Value>): [Value, (value: Value) => void] {
  const [value, setValue] = useState(() => schema.parse(stored(`harken.${name}`)));
  const remember = (next: Value): void => {
    setValue(next);
    localStorage.setItem(`harken.${name}`, JSON.stringify(next));
  };
  return [value, remember];
}

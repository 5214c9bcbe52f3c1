import { useEffect, useState } from 'react';

/** The value, once it has stayed the same for that long. */
export function useDebounced<Value extends string | number | undefined>(value: Value, milliseconds: number): Value {
  const [settled, setSettled] = useState(value);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(value), milliseconds);
    return () => clearTimeout(timer);
  }, [value, milliseconds]);
  return settled;
}

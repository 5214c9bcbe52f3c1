import { useEffect, useState } from 'react';

/** Returns the value after it has stayed unchanged for the given time. */
export function useDebounced<Value extends string | number | undefined>(value: Value, milliseconds: number): Value {
  const [settled, setSettled] = useState(value);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(value), milliseconds);
    return () => clearTimeout(timer);
  }, [value, milliseconds]);
  return settled;
}

/** Caches a function's most recent result. Callers share that result, so they must not modify it. */
export function memoizeLast<Input, Result>(compute: (input: Input) => Result): (input: Input) => Result {
  let last: { input: Input; answer: Result } | undefined;
  return (input) => {
    if (last === undefined || last.input !== input) last = { input, answer: compute(input) };
    return last.answer;
  };
}

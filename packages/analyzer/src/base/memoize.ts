/** Caches a function's most recent result. Callers share that result, so they must not modify it. */
export function memoizeLast<Input, Result>(compute: (input: Input) => Result): (input: Input) => Result {
  let last: { input: Input; answer: Result } | undefined;
  return (input) => {
    if (last === undefined || last.input !== input) last = { input, answer: compute(input) };
    return last.answer;
  };
}

/** Caches a function's results for short texts that repeat, such as host names. The cache starts over when it is full. */
export function memoizeTexts<Result>(compute: (text: string) => Result, limit = 1000): (text: string) => Result {
  const answers = new Map<string, { answer: Result }>();
  return (text) => {
    let known = answers.get(text);
    if (!known) {
      // Joining two strings makes a copy. A plain substring would keep the whole text that it came from in memory.
      const copy = ` ${text}`.slice(1);
      known = { answer: compute(copy) };
      if (answers.size >= limit) answers.clear();
      answers.set(copy, known);
    }
    return known.answer;
  };
}

/** Caches a function's most recent result. Callers share that result, so they must not modify it. */
export function keepingLast<Question, Answer>(ask: (question: Question) => Answer): (question: Question) => Answer {
  let last: { question: Question; answer: Answer } | undefined;
  return (question) => {
    if (last === undefined || last.question !== question) last = { question, answer: ask(question) };
    return last.answer;
  };
}

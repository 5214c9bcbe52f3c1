/** For a question that is mostly the same as the one before. Callers share the answer, so none may change it. */
export function keepingLast<Question, Answer>(ask: (question: Question) => Answer): (question: Question) => Answer {
  let last: { question: Question; answer: Answer } | undefined;
  return (question) => {
    if (last === undefined || last.question !== question) last = { question, answer: ask(question) };
    return last.answer;
  };
}

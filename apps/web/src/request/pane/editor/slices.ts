import { Text } from '@codemirror/state';

const SLICE = 2 ** 18;

/**
 * Builds the editor's document one slice at a time, because a million lines at once would block the page. For a short
 * text, `done` is called synchronously. Returns a function that cancels the work.
 */
export function readInSlices(text: string, done: (doc: Text) => void): () => void {
  let doc = Text.empty;
  let timer: ReturnType<typeof setTimeout> | undefined;
  function read(): void {
    // Split only at `\n` and keep each `\r`, so that offsets in the editor match offsets in the text.
    doc = doc.append(Text.of(text.slice(doc.length, doc.length + SLICE).split('\n')));
    if (doc.length < text.length) timer = setTimeout(read);
    else done(doc);
  }
  read();
  return () => clearTimeout(timer);
}

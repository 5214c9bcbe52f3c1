import { Text } from '@codemirror/state';

const SLICE = 2 ** 18;

/**
 * Makes a text into the editor's document a slice at a time, since a million lines at once would hold up the page. A
 * short text is done before this returns. The function that it gives stops the work.
 */
export function readInSlices(text: string, done: (doc: Text) => void): () => void {
  let doc = Text.empty;
  let timer: ReturnType<typeof setTimeout> | undefined;
  function read(): void {
    // A carriage return stays a character, so that offsets in the editor are those of the text.
    doc = doc.append(Text.of(text.slice(doc.length, doc.length + SLICE).split('\n')));
    if (doc.length < text.length) timer = setTimeout(read);
    else done(doc);
  }
  read();
  return () => clearTimeout(timer);
}

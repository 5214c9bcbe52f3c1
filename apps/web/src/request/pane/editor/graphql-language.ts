// A small highlighter for a GraphQL query and its JSON variables. The official CodeMirror package is not used, because
// it includes a language server.
import { type Language, StreamLanguage } from '@codemirror/language';

const TOKENS: readonly [RegExp, string | null][] = [
  [/^#.*/, 'comment'],
  [/^"(?:[^"\\]|\\.)*"(?=:)/, 'propertyName'],
  [/^"(?:[^"\\]|\\.)*"?/, 'string'],
  [/^-?\d[\d.eE+-]*/, 'number'],
  [/^(?:(?:query|mutation|subscription|fragment|on|true|false|null)\b(?!:)|@\w+)/, 'keyword'],
  [/^\$\w+/, 'propertyName'],
  [/^[A-Z]\w*/, 'typeName'],
  [/^\w+/, null],
];

export const graphqlLanguage: Language = StreamLanguage.define({
  token(stream) {
    const token = TOKENS.find(([pattern]) => stream.match(pattern));
    if (!token) stream.next();
    return token?.[1] ?? null;
  },
});

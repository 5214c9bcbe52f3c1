// The editor's theme. It uses CSS custom properties, which are inherited into the editor's shadow root.
import { HighlightStyle, syntaxHighlighting } from '@codemirror/language';
import type { Extension } from '@codemirror/state';
import { EditorView } from '@codemirror/view';
import { tags } from '@lezer/highlight';

const colours = HighlightStyle.define([
  { tag: [tags.keyword, tags.bool, tags.null, tags.atom, tags.tagName], color: 'var(--syntax-keyword)' },
  { tag: [tags.string, tags.regexp], color: 'var(--syntax-string)' },
  { tag: [tags.number, tags.color, tags.unit, tags.typeName, tags.className], color: 'var(--syntax-number)' },
  { tag: [tags.propertyName, tags.function(tags.variableName)], color: 'var(--syntax-name)' },
  { tag: [tags.comment, tags.meta, tags.angleBracket], color: 'var(--muted)' },
]);

const layout = EditorView.theme({
  '&': { height: '100%', fontSize: '12px' },
  '&.cm-focused': { outline: 'none' },
  '.cm-scroller': { overflow: 'auto', fontFamily: 'var(--mono)', lineHeight: '18px' },
  '.cm-scroller:has(.cm-content:focus-visible)': { outline: '2px solid var(--accent)', outlineOffset: '-2px' },
  '.cm-content': { padding: '6px 0', tabSize: 2 },
  '.cm-gutters': { border: 'none', background: 'var(--page)', color: 'var(--muted)' },
  '.cm-lineNumbers .cm-gutterElement': { minWidth: '36px', padding: '0 8px' },
});

export const theme: Extension = [syntaxHighlighting(colours), layout];

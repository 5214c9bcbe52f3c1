import { Compartment, EditorState } from '@codemirror/state';
import { EditorView, lineNumbers } from '@codemirror/view';
import { type ReactNode, type SyntheticEvent, use, useLayoutEffect, useRef, useState } from 'react';
import handleStyles from '../../../ui/styles/handle.css?inline';
import { OpenHandleContext } from '../../handles/chip.tsx';
import { useOpenEntry } from '../../location/open-entry.ts';
import type { Matches } from '../text/find.ts';
import { type Language, loadLanguage } from './languages.ts';
import { foundMarks, handleMarks } from './marks.ts';
import { readInSlices } from './slices.ts';
import { theme } from './theme.ts';

const matches = new Compartment();
const reader = [
  EditorState.readOnly.of(true),
  EditorView.editable.of(false),
  EditorView.contentAttributes.of({ tabindex: '0', 'aria-label': 'Text of the body' }),
  EditorView.lineWrapping,
  lineNumbers(),
  theme,
];
const sheet = new CSSStyleSheet();
sheet.replaceSync(handleStyles);

/**
 * Creates a shadow root for the editor. There CodeMirror uses adopted style sheets. Elsewhere it adds a `<style>`
 * element, which the Content-Security-Policy blocks.
 */
function shadowOf(host: HTMLElement): ShadowRoot {
  if (host.shadowRoot) return host.shadowRoot;
  const root = host.attachShadow({ mode: 'open' });
  root.adoptedStyleSheets = [sheet];
  return root;
}

interface CodeViewProps {
  readonly text: string;
  /** If this is undefined, the text is shown exactly as stored, without highlighting. */
  readonly language: Language | undefined;
  readonly found: Matches;
}

export function CodeView({ text, language, found }: CodeViewProps): ReactNode {
  const syntax = language && use(loadLanguage(language));
  const open = use(OpenHandleContext);
  const { timestamp } = useOpenEntry().detail;
  const host = useRef<HTMLDivElement>(null);
  const [editor, setEditor] = useState<EditorView>();

  useLayoutEffect(() => {
    if (!host.current) return undefined;
    const root = shadowOf(host.current);
    let view: EditorView | undefined;
    const stop = readInSlices(text, (doc) => {
      const extensions = [reader, syntax ?? [], handleMarks(!syntax), matches.of([])];
      view = new EditorView({ root, parent: root, doc, extensions });
      setEditor(view);
    });
    return () => {
      stop();
      view?.destroy();
    };
  }, [text, syntax]);

  useLayoutEffect(() => {
    // While new text is still loading, `editor` refers to the old, destroyed editor.
    if (!editor?.dom.isConnected) return;
    const scroll = found.current ? [EditorView.scrollIntoView(found.current[0], { y: 'center' })] : [];
    editor.dispatch({ effects: [matches.reconfigure(foundMarks(found)), ...scroll] });
  }, [editor, found]);

  function openChip(event: SyntheticEvent): void {
    const [source] = event.nativeEvent.composedPath();
    const chip = source instanceof Element ? source.closest<HTMLElement>('[data-handle]') : null;
    if (!chip?.dataset.handle) return;
    event.preventDefault();
    open?.(chip.dataset.handle, chip, timestamp);
  }

  return (
    <div
      ref={host}
      className="code-view"
      onClick={openChip}
      onKeyDown={(event) => {
        if (event.key === 'Enter' || event.key === ' ') openChip(event);
        // Here the arrow keys scroll the text, so stop them from moving to another request.
        if (event.key.startsWith('Arrow')) event.stopPropagation();
      }}
    />
  );
}

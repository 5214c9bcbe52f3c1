import { essenceOf } from '@harken/analyzer/syntax';
import { downloadBody } from '@harken/contract';
import { lazy, type ReactNode, use, useEffect, useMemo, useRef } from 'react';
import { api } from '../../../data/client.ts';
import { CopyButton } from '../../../ui/copy.tsx';
import { formatSize } from '../../../ui/format.ts';
import { useOpenEntry } from '../../location/open-entry.ts';
import { type BodyView, type DetailSearch, EXTRACTS } from '../../location/request-search.ts';
import { TreeView } from '../json/tree-view.tsx';
import type { Matches } from '../text/find.ts';
import { type Source, useContent } from './content.ts';
import { type DecodedBody, startsAsJson } from './decode.ts';
import { ExtractBar, Extracted } from './extract.tsx';
import { FieldsView } from './fields-view.tsx';
import { FindBox, useFind } from './find-box.tsx';
import { graphqlText } from './graphql.ts';
import { HexView } from './hex-view.tsx';
import { ImageView } from './image-view.tsx';
import { ReadableFrame, useReadableText } from './readable.tsx';
import { type ParsedBody, parseBody } from './views.ts';

const CodeView = lazy(async () => ({ default: (await import('../editor/code-view.tsx')).CodeView }));
let graphqlFormat: Promise<typeof import('./graphql-format.ts')> | undefined;

const LABELS: Record<BodyView, string> = {
  graphql: 'GraphQL',
  tree: 'Tree',
  fields: 'Fields',
  image: 'Image',
  code: 'Code',
  readable: 'Readable',
  hex: 'Hex',
  raw: 'Raw',
};

/** The service decodes a binary format to JSON. Only the hex dump shows the bytes themselves. */
const DECODED_VIEWS: readonly BodyView[] = ['tree', 'raw', 'hex'];

function decodedSourceOf({ part }: Source): Source {
  return { part: { ...part, decoded: true }, isBinary: false, mimeType: 'application/json' };
}

/** Returns the text that a view displays, which is also the text that Find searches. */
function useShownText(view: BodyView, content: DecodedBody, { fields, calls }: ParsedBody): string {
  const format = view === 'graphql' && use((graphqlFormat ??= import('./graphql-format.ts'))).formatQuery;
  const graphql = useMemo(() => format && graphqlText(calls, format), [calls, format]);
  return graphql || (view === 'fields' && fields ? fields.text : content.text);
}

interface FullBodyProps {
  readonly view: BodyView;
  readonly content: DecodedBody;
  readonly body: ParsedBody;
  readonly text: string;
  readonly found: Matches;
}

function FullBody({ view, content, body: { json, fields, language, isSvg }, text, found }: FullBodyProps): ReactNode {
  if (view === 'tree' && json) return <TreeView json={json} found={found} />;
  if (view === 'fields' && fields) return <FieldsView list={fields} found={found} />;
  if (view === 'image') return <ImageView content={content} isSvg={isSvg} />;
  if (view === 'hex') return <HexView bytes={content.bytes} found={found} />;
  const written = view === 'graphql' ? view : view === 'code' ? language : undefined;
  return (
    <>
      {written === 'json' && startsAsJson(text) && (
        <p className="note">
          This body is shown as text, because it is not one complete JSON value or is nested too deeply.
        </p>
      )}
      <CodeView text={text} language={written} found={found} />
    </>
  );
}

interface ViewerProps {
  readonly source: Source;
  readonly reading: DetailSearch;
  readonly onChange: (part: DetailSearch) => void;
}

export function BodyViewer({ source, reading, onChange }: ViewerProps): ReactNode {
  const { part, decodedAs } = source;
  const { target } = useOpenEntry();
  const isDecoded = decodedAs !== undefined && reading.read !== 'hex';
  const shown = isDecoded ? decodedSourceOf(source) : source;
  const { mimeType, isBinary } = shown;
  const content = useContent(shown);
  const body = useMemo(() => parseBody(content, { mimeType, isBinary }), [content, mimeType, isBinary]);
  const extract = part.side && EXTRACTS.find((each) => each === reading.read);
  // The service makes only bodies readable, and not messages.
  const views = decodedAs ? DECODED_VIEWS : body.views.filter((each) => part.side || each !== 'readable');
  const view =
    (extract ? views.at(decodedAs ? -2 : -1) : (views.find((each) => each === reading.read) ?? views[0])) ?? 'raw';
  const readable = useReadableText(part.side, view === 'readable');
  const ownText = useShownText(view, content, body);
  const text = view === 'readable' ? readable.text : ownText;
  const isSearchable = !extract && view !== 'image';
  const findState = useFind(isSearchable ? text : '', reading.find);
  const findInput = useRef<HTMLInputElement>(null);
  const atOffset = useMemo((): Matches => {
    const offset = Math.min(Math.abs(Number.parseInt(reading.ask ?? '', 10)), text.length - 1);
    const current = Number.isNaN(offset) ? undefined : ([offset, offset + 1] as const);
    return { spans: current ? [current] : [], current };
  }, [reading.ask, text]);

  useEffect(() => {
    // Take over Ctrl+F, because the browser's search sees only the rendered rows. A second press opens the browser's
    // search.
    function find(event: KeyboardEvent): void {
      const input = findInput.current;
      if (event.key !== 'f' || !(event.ctrlKey || event.metaKey) || !input || input === document.activeElement) return;
      event.preventDefault();
      input.focus();
      input.select();
    }
    addEventListener('keydown', find);
    return () => removeEventListener('keydown', find);
  }, []);

  const choice = (label: string, read: DetailSearch['read'], isChosen: boolean): ReactNode => (
    <button key={label} type="button" aria-pressed={isChosen} onClick={() => onChange({ read, ask: undefined })}>
      {label}
    </button>
  );
  return (
    <div className="viewer">
      <div className="viewer-bar">
        <div className="segments" role="group" aria-label="View of the body">
          {views.map((each) =>
            choice(decodedAs && each === 'raw' ? 'JSON' : LABELS[each], each, !extract && each === view),
          )}
          {part.side && choice('Extract', body.json || decodedAs ? 'path' : 'match', extract !== undefined)}
        </div>
        {isSearchable && <FindBox ref={findInput} findState={findState} onKeep={(find) => onChange({ find })} />}
        <div className="viewer-about">
          <span className="muted media-type">{essenceOf(source.mimeType)}</span>
          <span className="muted">{isDecoded ? 'Decoded' : formatSize(content.bytes.length)}</span>
          {!isBinary && <CopyButton text={view === 'graphql' || view === 'readable' ? text : content.text} />}
          <a href={api.url(downloadBody, { ...target, ...part })} download>
            Download
          </a>
        </div>
      </div>
      {extract && (
        <ExtractBar extract={extract} ask={reading.ask} isJson={body.json !== undefined} onChange={onChange} />
      )}
      {extract && extract !== 'offset' ? (
        <Extracted side={part.side} extract={extract} ask={reading.ask} onChange={onChange} />
      ) : view === 'readable' ? (
        <ReadableFrame {...readable}>
          <CodeView text={text} language={undefined} found={findState.found} />
        </ReadableFrame>
      ) : (
        <FullBody view={view} content={content} body={body} text={text} found={extract ? atOffset : findState.found} />
      )}
    </div>
  );
}

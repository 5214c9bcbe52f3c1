import { counted } from '@harken/analyzer/plural';
import { cutPoint } from '@harken/analyzer/syntax';
import { Fragment, type ReactNode, useState } from 'react';
import { splitAtHandles } from '../../handles/captured-text.tsx';
import { EntryText } from './entry-text.tsx';
import type { Span } from './find.ts';
import { type Matches, markClass, spansWithin } from './find.ts';

const LENGTHS = { brief: 400, opened: 20_000 };

interface HighlightedTextProps {
  /** The full text that was searched. */
  readonly text: string;
  /** The part of `text` to show. */
  readonly span: Span;
  readonly found: Matches;
  readonly show?: (piece: string) => string;
}

function withMarks({ text, span: [from, to], found, show = String }: HighlightedTextProps): ReactNode {
  let at = from;
  const pieces = spansWithin(found, from, to).map((match) => {
    const start = Math.max(match[0], from);
    const before = text.slice(at, start);
    at = Math.min(match[1], to);
    return (
      <Fragment key={start}>
        {show(before)}
        <mark className={markClass(found, match)}>{show(text.slice(start, at))}</mark>
      </Fragment>
    );
  });
  return [...pieces, show(text.slice(at, to))];
}

function withChips(props: HighlightedTextProps): ReactNode {
  const { text, span, found } = props;
  let end = span[0];
  return splitAtHandles(text.slice(...span)).map((part, position) => {
    const start = end;
    end += part.length;
    if (position % 2 === 0) return <Fragment key={position}>{withMarks({ ...props, span: [start, end] })}</Fragment>;
    const matches = spansWithin(found, start, end);
    const match = matches.find((each) => each === found.current) ?? matches[0];
    return (
      <span key={position} className={match && `around ${markClass(found, match)}`}>
        <EntryText text={part} />
      </span>
    );
  });
}

/**
 * Shows a name or value with its handles and search matches highlighted. Long text is truncated to its start, or to the
 * part around the current match.
 */
export function HighlightedText(props: HighlightedTextProps): ReactNode {
  const { text, span, found } = props;
  const [isOpened, setOpened] = useState(false);
  const length = LENGTHS[isOpened ? 'opened' : 'brief'];
  const [matchStart = 0, matchEnd = 0] = found.current ?? [];
  const isBeyond = matchStart >= span[0] && matchStart < span[1] && matchEnd > span[0] + length;
  const from = isBeyond ? Math.max(cutPoint(text, Math.max(matchStart - 80, 0)), span[0]) : span[0];
  const to = from + length < span[1] ? cutPoint(text, from + length) : span[1];
  const more = counted(span[1] - span[0] - (to - from), 'more character');
  return (
    <>
      {from > span[0] && '…'}
      {withChips({ ...props, span: [from, to] })}
      {to < span[1] && '…'}
      {to - from < span[1] - span[0] &&
        (isOpened ? (
          <span className="facts"> {more} in the raw view</span>
        ) : (
          <button type="button" className="more-text" onClick={() => setOpened(true)}>
            {more}
          </button>
        ))}
    </>
  );
}

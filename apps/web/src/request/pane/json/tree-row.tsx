import { counted } from '@harken/analyzer/plural';
import { clip } from '@harken/analyzer/syntax';
import type { ReactNode } from 'react';
import { formatNumber } from '../../../ui/format.ts';
import { CapturedText } from '../../handles/captured-text.tsx';
import type { Matches } from '../text/find.ts';
import { HighlightedText } from '../text/highlighted-text.tsx';
import type { Item, JsonDocument } from './document.ts';

const PREVIEW_LENGTH = 160;

/**
 * Decodes `\u` escapes, which many servers use for all non-ASCII letters. Invisible characters stay escaped so that
 * they can be seen.
 */
function readable(written: string): string {
  return written.replace(/\\(?:u([\da-f]{4})|.)/gi, (escape, hex?: string) => {
    const character = hex ? String.fromCharCode(Number.parseInt(hex, 16)) : escape.charAt(1);
    return character === '/' || (hex && !/[\p{Cc}\p{Cf}\p{Z}"\\]/u.test(character)) ? character : escape;
  });
}

interface RowProps {
  readonly json: JsonDocument;
  readonly item: Item;
  readonly isOpen: boolean;
  readonly found: Matches;
}

function Value({ json, item, isOpen, found }: RowProps): ReactNode {
  const { text } = json;
  const [start, end] = json.valueSpan(item);
  const first = text.charAt(start);
  if (first !== '{' && first !== '[') {
    const tone = first === '"' ? 'string' : /[-\d]/.test(first) ? 'number' : 'keyword';
    return (
      <span className={`syntax-${tone}`}>
        <HighlightedText text={text} span={[start, end]} found={found} show={readable} />
      </span>
    );
  }
  const size = json.sizeOf(item);
  if (size === 0) return first === '{' ? '{}' : '[]';
  const preview = text.slice(start, Math.min(end, start + PREVIEW_LENGTH * 8)).replace(/\s+/g, ' ');
  return (
    <>
      <span className="tree-size">{counted(size, first === '{' ? 'key' : 'item')}</span>
      {!isOpen && (
        <span className="muted">
          <CapturedText text={readable(clip(preview, PREVIEW_LENGTH))} handles={undefined} at={null} />
        </span>
      )}
    </>
  );
}

export function TreeRow(props: RowProps): ReactNode {
  const { json, item, found } = props;
  if (item.range)
    return <span className="muted">{`[${formatNumber(item.range[0])} … ${formatNumber(item.range[1] - 1)}]`}</span>;
  const key = json.keySpan(item);
  return (
    <>
      {key ? (
        <span className="syntax-name">
          <HighlightedText text={json.text} span={[key[0] + 1, key[1] - 1]} found={found} show={readable} />
        </span>
      ) : (
        <span className="muted">{item.position ?? '$'}</span>
      )}
      <span className="muted">: </span>
      <Value {...props} />
    </>
  );
}

import { type ReactNode, useEffect, useState } from 'react';
import { formatNumber } from '../../../ui/format.ts';
import { Empty } from '../../../ui/states.tsx';
import type { DecodedBody } from './decode.ts';

function addressOf({ text, bytes }: DecodedBody, isSvg: boolean): string {
  // Use a data URL, which has an opaque origin. A blob URL has our origin, so an SVG opened from it in a new tab could
  // run scripts as the dashboard.
  if (isSvg) return `data:image/svg+xml;charset=utf-8,${encodeURIComponent(text)}`;
  // Never use the captured content type. Browsers detect the real raster format from the bytes, and never render an
  // `image/png` blob as HTML.
  return URL.createObjectURL(new Blob([bytes], { type: 'image/png' }));
}

export function ImageView({ content, isSvg }: { content: DecodedBody; isSvg: boolean }): ReactNode {
  const [address, setAddress] = useState<string>();
  const [size, setSize] = useState('');
  const [isBroken, setBroken] = useState(false);
  useEffect(() => {
    const made = addressOf(content, isSvg);
    setAddress(made);
    return () => URL.revokeObjectURL(made);
  }, [content, isSvg]);
  if (isBroken)
    return (
      <Empty title="This browser cannot draw the image">
        The image may be truncated, or its content type may be wrong.
      </Empty>
    );
  return (
    <figure className="image-view">
      {address && (
        <img
          src={address}
          alt="The captured body"
          onLoad={({ currentTarget: { naturalWidth, naturalHeight } }) =>
            setSize(`${formatNumber(naturalWidth)} × ${formatNumber(naturalHeight)}`)
          }
          onError={() => setBroken(true)}
        />
      )}
      <figcaption>{size}</figcaption>
    </figure>
  );
}

import { type ReactNode, useEffect, useState } from 'react';
import { formatNumber } from '../../../ui/format.ts';
import { Empty } from '../../../ui/states.tsx';
import type { Decoded } from './decode.ts';

function addressOf({ text, bytes }: Decoded, isSvg: boolean): string {
  // A blob has our origin, so an SVG opened from one in a new tab could run its script there. A data URL has none.
  if (isSvg) return `data:image/svg+xml;charset=utf-8,${encodeURIComponent(text)}`;
  // Never the captured type. Browsers tell raster formats apart by their bytes, and take none of them for a page.
  return URL.createObjectURL(new Blob([bytes], { type: 'image/png' }));
}

export function ImageView({ content, isSvg }: { content: Decoded; isSvg: boolean }): ReactNode {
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
        It may be cut short, or not be of the type that it claims.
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

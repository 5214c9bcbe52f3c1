import { clip } from '../base/clip.ts';
import type { BodySummary } from '../http/deleted-bodies.ts';
import { SIDES } from '../http/entry.ts';
import { essenceOf } from '../http/mime.ts';
import type { EntryWithTraits } from '../http/traits.ts';
import { parseSample } from '../models/shape/shape.ts';
import { skeletonOf } from '../models/shape/skeleton.ts';
import { overviewOf } from './overview.ts';
import { MAX_SAMPLE_LENGTH, Profile } from './profile.ts';

/**
 * Returns a function that summarises an entry's bodies before they are deleted. Pass it all `total` entries of the
 * capture in order, so that it keeps shapes for the same entries that a comparison will sample.
 */
export function bodySummariser(total: number): (item: EntryWithTraits) => BodySummary | undefined {
  const profile = new Profile(total);
  return (item) => {
    const overview = overviewOf(item);
    const isSample = profile.add(overview) !== undefined;
    if (SIDES.some((side) => item.entry[side].body.state === 'deleted')) return overview.summary;

    const summary = { operation: overview.operation, error: overview.errorInBody };
    const { body, mimeType } = item.entry.response;
    if (!isSample || body.state !== 'text' || body.text.length > MAX_SAMPLE_LENGTH) return summary;
    const value = parseSample(body.text);
    return typeof value === 'object' && value !== null
      ? { ...summary, format: 'JSON', skeleton: JSON.stringify(skeletonOf(value)) }
      : { ...summary, format: clip(essenceOf(mimeType), 60) };
  };
}

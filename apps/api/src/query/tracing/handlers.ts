import { clip, isHandle, isoTime } from '@harken/analyzer';
import { traceValue } from '@harken/contract';
import { notesOf } from '../../operation/budget.ts';
import { type FeatureFactory, handle } from '../../operation/index.ts';
import { fitPage } from '../../operation/paging.ts';
import { scanTraffic } from '../../operation/read-traffic.ts';
import { loadFactsFor } from '../../store/handles/facts.ts';
import { clippedNote, openCapturePage, unseenBodiesNote } from '../../store/selecting/rows.ts';
import { findPlaces } from './places.ts';

const URL_LENGTH = 160;

const trace = handle(traceValue, (input, context) =>
  scanTraffic(context, async (sql) => {
    const { capture, page } = await openCapturePage(sql, context, input);
    const { total, places } = await findPlaces(sql, capture, input.value, page);
    const items = places.map(({ time, url, ...place }) => ({
      ...place,
      url: clip(url, URL_LENGTH),
      timestamp: isoTime(time),
    }));
    // Echo the value only if it is a handle. Any other text may be a secret.
    const traced = isHandle(input.value) ? input.value : undefined;
    const unseen = await unseenBodiesNote(sql, capture, ['request', 'response']);
    const withFacts = await loadFactsFor(sql, capture, [traced, items]);
    return fitPage(page, total, items, (fields) =>
      withFacts(page.budget, {
        capture: capture.id,
        handle: traced,
        ...fields,
        notes: notesOf(
          total === 0 && !traced && 'A secret is stored only as its handle, so trace the handle.',
          unseen,
          clippedNote(fields.items.map(({ url }) => ({ url }))),
        ),
      }),
    );
  }),
);

export const tracing: FeatureFactory = () => ({ handlers: [trace] });

import { counted } from '@harken/analyzer';
import { getJourney } from '@harken/contract';
import { notesOf } from '../../operation/budget.ts';
import { type FeatureFactory, handle } from '../../operation/index.ts';
import { fitPage } from '../../operation/paging.ts';
import { readTraffic } from '../../operation/read-traffic.ts';
import { memberOf } from '../../operation/shares.ts';
import { loadEvents } from '../../store/events/events.ts';
import { loadFactsFor } from '../../store/handles/facts.ts';
import { openCapturePage } from '../../store/selecting/rows.ts';
import { ensureDiagnosed } from '../findings/diagnoses.ts';
import { storedJourney } from '../findings/stored.ts';
import { journeyItems, startOf } from './items.ts';

const get = handle(getJourney, async (input, context) => {
  const { capture, page } = await readTraffic(context, (sql) => openCapturePage(sql, context, input));
  await ensureDiagnosed(context.services, capture, memberOf(context));
  return readTraffic(context, async (sql) => {
    // This throws if the capture was deleted during the diagnosis.
    await openCapturePage(sql, context, { capture: capture.id });
    const { steps, omittedSteps } = await storedJourney(sql, capture);
    const events = await loadEvents(sql, capture);
    const listed = journeyItems(steps, events, input, context.channel === 'mcp');
    const items = listed.slice(page.offset, page.offset + page.limit);
    const withFacts = await loadFactsFor(sql, capture, items);
    const notes = notesOf(
      steps.length + events.length === 0 &&
        'This capture has no page load, form post, write or event. search_requests lists its requests.',
      omittedSteps > 0 &&
        `The journey is too long to keep, so ${counted(omittedSteps, 'later step')} are left out. Failed steps were kept first.`,
    );
    return fitPage(page, listed.length, items, (fields) =>
      withFacts(page.budget, { capture: capture.id, start: startOf(steps, events), ...fields, notes }),
    );
  });
});

export const journey: FeatureFactory = () => ({ handlers: [get] });

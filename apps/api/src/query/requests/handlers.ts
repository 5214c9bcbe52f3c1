import type { FeatureFactory } from '../../operation/index.ts';
import { projectOfCapture } from '../captures/handlers.ts';
import { authorizationFailures, failures } from '../search/failures.ts';
import { search } from '../search/search.ts';
import { bodyHandler } from './body.ts';
import { bodyDownload } from './body-download.ts';
import { BodyQueries } from './body-queries.ts';
import { detail, link } from './detail.ts';
import { initiator } from './initiator.ts';
import { messages } from './messages.ts';

export const requests: FeatureFactory = (services) => {
  const queries = new BodyQueries(services);
  return {
    handlers: [
      search,
      failures,
      authorizationFailures,
      detail,
      bodyHandler(queries),
      bodyDownload,
      messages,
      initiator,
      link,
    ],
    projectOf: projectOfCapture(services),
    close: () => queries.close(),
  };
};

import type { FeatureFactory } from '../../operation/handler.ts';
import { authorizationFailures, failures } from './failures.ts';
import type { ConnectedTabs } from './search.ts';
import { searchHandler } from './search.ts';

export function search(tabs: ConnectedTabs): FeatureFactory {
  return () => ({ handlers: [searchHandler(tabs), failures, authorizationFailures] });
}

/** A fault that the shop can be started with. Without faults, every request of the journey succeeds. */
export type Fault =
  /** One product's picture returns 404. */
  | 'missing-image'
  /** Recommendations return 503, and the page continues without them. */
  | 'recommendations-down'
  /** The shopper's `email` field is renamed to `emailAddress`. */
  | 'renamed-field'
  /** A shipping quote takes over 4 seconds. */
  | 'slow-shipping'
  /** An access token lasts 3 seconds, so it expires during a slow quote. The page never refreshes it. */
  | 'short-token';

/**
 * The faults of the dashboard's sample capture. The token expires while the shopper waits, and the order is refused.
 */
export const SAMPLE_FAULTS: readonly Fault[] = [
  'slow-shipping',
  'short-token',
  'recommendations-down',
  'missing-image',
];

import type { Product } from '../product.ts';

export const umbrella: Product = {
  name: 'Cisco Umbrella',
  role: 'company proxy',
  page: /block\.(?:opendns|umbrella)\.com/,
  ownHeader: /^server: Cisco Umbrella/im,
};

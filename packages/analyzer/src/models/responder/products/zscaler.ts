import type { Product } from '../product.ts';

export const zscaler: Product = {
  name: 'Zscaler',
  role: 'company proxy',
  page: /Internet Security by Zscaler/i,
  ownHeader: /^server: Zscaler/im,
};

import type { Product } from '../product.ts';

export const blueCoat: Product = {
  name: 'Blue Coat ProxySG',
  role: 'company proxy',
  page: /Access Denied \((?:policy|content_filter)_denied\)/,
};

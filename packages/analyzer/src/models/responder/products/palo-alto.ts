import type { Product } from '../product.ts';

export const paloAlto: Product = {
  name: 'Palo Alto Networks',
  role: 'company proxy',
  page: /web page you were trying to visit has been blocked in accordance with company policy/i,
};

import type { Product } from '../product.ts';

export const imperva: Product = {
  name: 'Imperva',
  role: 'firewall',
  page: /Incapsula incident ID/,
};

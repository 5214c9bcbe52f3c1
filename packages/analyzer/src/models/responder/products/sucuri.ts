import type { Product } from '../product.ts';

export const sucuri: Product = {
  name: 'Sucuri',
  role: 'firewall',
  page: /Sucuri Web[sS]ite Firewall/,
  ownHeader: /^x-sucuri-block:/im,
};

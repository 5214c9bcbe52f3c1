import type { Product } from '../product.ts';

export const datadome: Product = {
  name: 'DataDome',
  role: 'firewall',
  page: /captcha-delivery\.com/,
};

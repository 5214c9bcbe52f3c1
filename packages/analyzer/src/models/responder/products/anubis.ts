import type { Product } from '../product.ts';

export const anubis: Product = {
  name: 'Anubis',
  role: 'firewall',
  page: /<title>Making sure you(?:'|&#39;)re not a bot/,
  settings: {
    exclusion: 'the bot policy',
  },
};

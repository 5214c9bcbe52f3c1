import type { Product } from '../product.ts';

export const cloudflareFirewall: Product = {
  name: "Cloudflare's firewall",
  role: 'firewall',
  page: /<title>(?:Just a moment\.\.\.|Attention Required! \| Cloudflare)|^error code: 10(?:0[5-9]|10|12|20)$/,
  ownHeader: /^cf-mitigated:/im,
  settings: {
    exclusion: 'Security Events, by the Ray ID',
  },
};

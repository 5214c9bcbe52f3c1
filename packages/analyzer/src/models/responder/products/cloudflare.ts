import type { Product } from '../product.ts';

export const cloudflare: Product = {
  name: 'Cloudflare',
  role: 'proxy',
  page: /<center>cloudflare<\/center>|Cloudflare Ray ID|^error code: \d{3,4}$/i,
  header: /^(?:cf-ray:|server: cloudflare)/im,
  settings: {
    bodyLimit: "the plan's upload limit",
    scheme: 'the SSL mode, which must not be Flexible',
    cacheBypass: 'the Cache Rules',
    rateLimit: 'the rate limiting rules',
  },
};

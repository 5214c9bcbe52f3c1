import type { Product } from '../product.ts';

export const express: Product = {
  name: 'Express',
  role: 'application',
  page: /<pre>Cannot [A-Z]+ \//,
  header: /^(?:x-powered-by: Express|set-cookie: connect\.sid=)/im,
  settings: {
    scheme: '`trust proxy`',
    bodyLimit: "the body parser's `limit` (100 KB by default)",
    headerLimit: '`--max-http-header-size`',
  },
};

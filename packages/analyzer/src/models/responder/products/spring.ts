import type { Product } from '../product.ts';

export const spring: Product = {
  name: 'Spring Boot',
  role: 'application',
  page: /Whitelabel Error Page/,
  settings: {
    scheme: '`server.forward-headers-strategy`',
    prefix: '`server.servlet.context-path`',
    bodyLimit: '`spring.servlet.multipart.max-file-size`',
  },
};

import type { Product } from '../product.ts';

export const lighttpd: Product = {
  name: 'lighttpd',
  role: 'web server',
  header: /^server: lighttpd/im,
  settings: {
    bodyLimit: '`server.max-request-size`',
    headerLimit: '`server.max-request-field-size`',
    urlLimit: '`server.max-request-field-size`',
    upgrade: '`proxy.header = ("upgrade" => "enable")`',
    buffering: '`server.stream-response-body`',
    rewrite: '`url.rewrite-if-not-file`',
    mimeTypes: '`mimetype.assign`',
  },
};

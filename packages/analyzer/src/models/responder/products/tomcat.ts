import type { Product } from '../product.ts';

export const tomcat: Product = {
  name: 'Tomcat',
  role: 'application',
  page: /<title>HTTP Status [45]\d\d/,
  header: /^(?:server: Apache-Coyote|set-cookie: JSESSIONID=)/im,
  settings: {
    bodyLimit: '`maxPostSize`',
    headerLimit: '`maxHttpHeaderSize`',
    urlLimit: '`maxHttpHeaderSize`',
    scheme: '`RemoteIpValve`',
    host: '`proxyName` and `proxyPort`',
  },
};

import type { Product } from '../product.ts';

export const iis: Product = {
  name: 'IIS',
  role: 'web server',
  page: /<title>IIS \d[^<]*Error|<title>[45]\d\d - [^<]+\.<\/title>|<p>HTTP Error [45]\d\d\./,
  welcome: /^IIS Windows(?: Server)?$/,
  header: /^server: Microsoft-(?:IIS|HTTPAPI)/im,
  settings: {
    bodyLimit: '`maxAllowedContentLength`',
    headerLimit: '`MaxFieldLength`',
    urlLimit: '`maxQueryString`',
    host: '`preserveHostHeader`',
    rewrite: 'the URL Rewrite rules',
    mimeTypes: '`staticContent`',
  },
};

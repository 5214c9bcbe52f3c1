import type { Product } from '../product.ts';

export const apache: Product = {
  name: 'Apache',
  role: 'web server',
  page: /<address>Apache[^<]*Server at|<!DOCTYPE HTML PUBLIC "-\/\/(?:IETF\/\/DTD HTML 2\.0|W3C\/\/DTD HTML 4\.01)\/\/EN"[^>]*>\s*<html><head>\s*<title>[45]\d\d /,
  welcome: /^Apache2 \w+ Default Page|^It works!$|^Test Page for the (?:Apache )?HTTP Server/,
  header: /^server: Apache(?!-Coyote)/im,
  settings: {
    bodyLimit: '`LimitRequestBody`',
    headerLimit: '`LimitRequestFieldSize`',
    urlLimit: '`LimitRequestLine`',
    timeout: '`ProxyTimeout`',
    idleTimeout: '`ProxyTimeout`',
    scheme: '`RequestHeader set X-Forwarded-Proto https`',
    host: '`ProxyPreserveHost On` and `ProxyPassReverse`',
    upgrade: '`upgrade=websocket` on `ProxyPass`',
    buffering: '`flushpackets=on` and mod_deflate',
    sticky: '`stickysession`',
    healthCheck: 'mod_proxy_hcheck',
    rewrite: 'mod_rewrite, and `AllowOverride All` so that .htaccess is read',
    staticFiles: '`Alias`',
    mimeTypes: '`AddType`',
    cacheBypass: '`CacheDisable` and `CacheStorePrivate`',
    authorization: '`CGIPassAuth On`',
  },
};

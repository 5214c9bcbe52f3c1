import type { Product } from './product.ts';
import { akamai } from './products/akamai.ts';
import { anubis } from './products/anubis.ts';
import { apache } from './products/apache.ts';
import { aspNet } from './products/asp-net.ts';
import { awsLoadBalancer } from './products/aws-load-balancer.ts';
import { awsWaf } from './products/aws-waf.ts';
import { azureGateway } from './products/azure-gateway.ts';
import { blueCoat } from './products/blue-coat.ts';
import { caddy } from './products/caddy.ts';
import { cloudflare } from './products/cloudflare.ts';
import { cloudflareFirewall } from './products/cloudflare-firewall.ts';
import { cloudfront } from './products/cloudfront.ts';
import { datadome } from './products/datadome.ts';
import { django } from './products/django.ts';
import { envoy } from './products/envoy.ts';
import { express } from './products/express.ts';
import { f5 } from './products/f5.ts';
import { flask } from './products/flask.ts';
import { fortinet } from './products/fortinet.ts';
import { gitea } from './products/gitea.ts';
import { grafana } from './products/grafana.ts';
import { gunicorn } from './products/gunicorn.ts';
import { haproxy } from './products/haproxy.ts';
import { iis } from './products/iis.ts';
import { imperva } from './products/imperva.ts';
import { jupyter } from './products/jupyter.ts';
import { keycloak } from './products/keycloak.ts';
import { laravel } from './products/laravel.ts';
import { lighttpd } from './products/lighttpd.ts';
import { modAuthOpenidc } from './products/mod-auth-openidc.ts';
import { modsecurity } from './products/modsecurity.ts';
import { nginx } from './products/nginx.ts';
import { paloAlto } from './products/palo-alto.ts';
import { php } from './products/php.ts';
import { rails } from './products/rails.ts';
import { s3 } from './products/s3.ts';
import { spring } from './products/spring.ts';
import { squid } from './products/squid.ts';
import { sucuri } from './products/sucuri.ts';
import { tomcat } from './products/tomcat.ts';
import { traefik } from './products/traefik.ts';
import { umbrella } from './products/umbrella.ts';
import { varnish } from './products/varnish.ts';
import { wordpress } from './products/wordpress.ts';
import { zscaler } from './products/zscaler.ts';

export const PRODUCTS: readonly Product[] = [
  akamai,
  anubis,
  apache,
  aspNet,
  awsLoadBalancer,
  awsWaf,
  azureGateway,
  blueCoat,
  caddy,
  cloudflare,
  cloudflareFirewall,
  cloudfront,
  datadome,
  django,
  envoy,
  express,
  f5,
  flask,
  fortinet,
  gitea,
  grafana,
  gunicorn,
  haproxy,
  iis,
  imperva,
  jupyter,
  keycloak,
  laravel,
  lighttpd,
  modAuthOpenidc,
  modsecurity,
  nginx,
  paloAlto,
  php,
  rails,
  s3,
  spring,
  squid,
  sucuri,
  tomcat,
  traefik,
  umbrella,
  varnish,
  wordpress,
  zscaler,
];

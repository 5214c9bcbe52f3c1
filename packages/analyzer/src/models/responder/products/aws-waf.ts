import type { Product } from '../product.ts';

export const awsWaf: Product = {
  name: 'AWS WAF',
  role: 'firewall',
  page: /awswaf\.com|AwsWafIntegration/,
  ownHeader: /^x-amzn-waf-action:/im,
  settings: {
    exclusion: "the web ACL's sampled requests",
  },
};

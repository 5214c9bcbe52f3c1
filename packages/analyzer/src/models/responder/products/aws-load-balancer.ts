import type { Product } from '../product.ts';

export const awsLoadBalancer: Product = {
  name: 'the AWS load balancer',
  role: 'proxy',
  ownHeader: /^server: awselb/im,
  header: /^set-cookie: AWSALB/im,
  settings: {
    timeout: 'the idle timeout',
    idleTimeout: 'the idle timeout',
    sticky: "the target group's stickiness",
    healthCheck: "the target group's health check",
  },
};

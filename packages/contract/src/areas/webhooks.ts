import { z } from 'zod';
import { expectedArgument } from '../expected.ts';
import type { Area } from '../operation.ts';
import { defineOperation } from '../operation.ts';

const ADMIN = { by: 'project-person', role: 'admin' } as const;

export const WEBHOOK_EVENTS = ['check.failed', 'findings.new'] as const;
export type WebhookEvent = (typeof WEBHOOK_EVENTS)[number];

const webhook = z.object({
  origin: z.string().describe('The rest of its URL may be a secret, and is not shown again'),
  events: z.array(z.enum(WEBHOOK_EVENTS)),
});

export const getWebhook = defineOperation({
  name: 'get_webhook',
  description: "The project's webhook, if it has one, and its latest deliveries.",
  access: ADMIN,
  route: { method: 'GET', path: '/api/v1/webhook' },
  input: z.strictObject({}),
  output: z.object({
    webhook: webhook.optional(),
    deliveries: z.array(
      z.object({
        id: z.string(),
        event: z.string(),
        state: z.enum(['waiting', 'delivered', 'failed']),
        attempts: z.number(),
        outcome: z.string().optional(),
        createdAt: z.string(),
      }),
    ),
  }),
});

export const setWebhook = defineOperation({
  name: 'set_webhook',
  description: "Sets the project's webhook, with a new signing secret.",
  access: ADMIN,
  route: { method: 'PUT', path: '/api/v1/webhook' },
  input: z.strictObject({
    url: z.url({ protocol: /^https?$/ }).max(2000),
    events: z.array(z.enum(WEBHOOK_EVENTS)).min(1).optional().describe('Default all'),
    expected: expectedArgument.describe(
      '`origin` as you last read it, null for no webhook. If it has changed since, nothing is saved',
    ),
  }),
  output: webhook.extend({ secret: z.string().describe('Shown only once') }),
});

export const testWebhook = defineOperation({
  name: 'test_webhook',
  description: 'Sends a test message to the webhook now.',
  access: ADMIN,
  route: { method: 'POST', path: '/api/v1/webhook/tests' },
  input: z.strictObject({}),
  output: z.object({ delivered: z.boolean(), outcome: z.string() }),
});

export const deleteWebhook = defineOperation({
  name: 'delete_webhook',
  description: "Removes the project's webhook, and what was waiting to be sent.",
  access: ADMIN,
  route: { method: 'DELETE', path: '/api/v1/webhook', status: 204 },
  input: z.strictObject({}),
  output: z.object({}),
});

export const webhooksArea: Area = {
  name: 'webhooks',
  operations: [getWebhook, setWebhook, testWebhook, deleteWebhook],
};

import { z } from 'zod';
import type { Area } from '../operation.ts';
import { defineOperation } from '../operation.ts';
import { captureArgument, notes, READ, requestRow } from '../traffic.ts';

const hop = requestRow.pick({ index: true, method: true, status: true, error: true }).extend({
  host: z.string(),
  path: z.string(),
  step: z.string().optional().describe('Its part in the protocol'),
  cookies: z.array(z.string()).describe('The names that its response set'),
});

export const listSignIns = defineOperation({
  name: 'list_sign_ins',
  description: 'The OAuth, SAML and password sign-ins of a capture, each as its hops across hosts.',
  access: READ,
  route: { method: 'GET', path: '/api/v1/captures/:capture/sign-ins' },
  input: z.strictObject({ capture: captureArgument }),
  output: z.object({ capture: z.string(), items: z.array(z.object({ hops: z.array(hop) })), notes }),
});

export const signInsArea: Area = { name: 'sign-ins', operations: [listSignIns] };

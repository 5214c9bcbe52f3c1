import { z } from 'zod';
import { oneRequest } from './areas/requests.ts';
import { defineOperation } from './operation.ts';
import { handles, notes, READ, requestRow } from './traffic.ts';

const callSite = z.object({
  url: z.string(),
  function: z.string().optional(),
  line: z.number().optional().describe('From 1'),
  column: z.number().optional(),
  index: z.number().optional().describe('The request that loaded this URL, if the capture has it'),
});

export const getInitiator = defineOperation({
  name: 'get_initiator',
  description:
    'Why a request was made: the initiator that the browser recorded, the redirects before it, and its Referer.',
  access: READ,
  route: { method: 'GET', path: '/api/v1/captures/:capture/requests/:index/initiator' },
  input: z.strictObject(oneRequest),
  output: z.object({
    capture: z.string(),
    index: z.number(),
    initiator: z
      .object({
        type: z.string().optional(),
        source: callSite.optional(),
        stacks: z
          .array(z.object({ description: z.string().optional(), frames: z.array(callSite) }))
          .describe('The calling stack, then its async parents'),
        omittedFrames: z.number(),
      })
      .optional()
      .describe('Absent if the file names none'),
    redirects: z.array(requestRow).describe('Those that led here, earliest first'),
    referer: callSite.optional(),
    handles,
    notes,
  }),
});

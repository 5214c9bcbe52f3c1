// The operations that generate code and API descriptions from traffic.
import { z } from 'zod';
import type { Area } from '../operation.ts';
import { defineOperation } from '../operation.ts';
import { captureArgument, filterArgument, indexArgument, notes, READ } from '../traffic.ts';

const full = z.boolean().optional().describe('Allow 40 KB');
const link = {
  url: z.string().optional().describe('Downloads it, when it is too large for the answer'),
  expiresAt: z.string().optional(),
};

const codeOptions = z.strictObject({
  capture: captureArgument,
  index: indexArgument.optional(),
  endpoint: z.string().max(400).optional().describe('As list_endpoints prints it'),
  target: z
    .string()
    .max(40)
    .optional()
    .describe('curl (default), fetch, python, go, java, ruby, ...; types: typescript, zod, pydantic, go-types'),
});
export type CodeOptions = z.output<typeof codeOptions>;

export const generateCode = defineOperation({
  name: 'generate_code',
  description: "Code that sends a request, with handles as environment variables; or types for an endpoint's bodies.",
  access: READ,
  route: { method: 'GET', path: '/api/v1/captures/:capture/code' },
  tool: { title: 'Generate code', effect: 'reads' },
  input: codeOptions.extend({ full }),
  output: z.object({
    capture: z.string(),
    target: z.string(),
    endpoint: z.string().optional(),
    requestCount: z.number().optional().describe('The samples that the types merge'),
    code: z.string().optional().describe('Absent if it is too large'),
    ...link,
    variables: z.array(z.object({ name: z.string(), handle: z.string(), usedIn: z.array(z.string()) })),
    notes,
  }),
});

export const downloadCodeByLink = defineOperation({
  name: 'download_code_by_link',
  description: 'Sends the code behind a link from `generate_code`.',
  access: { ...READ, by: 'link' },
  route: { method: 'GET', path: '/api/v1/code-downloads/:link', file: 'download' },
  input: codeOptions,
  output: z.object({}),
});

const schemaOptions = z.strictObject({
  capture: captureArgument,
  filter: filterArgument.describe('As in search_requests'),
});
export type SchemaOptions = z.output<typeof schemaOptions>;

export const extractApiSchema = defineOperation({
  name: 'extract_api_schema',
  description: 'OpenAPI 3.1 for the API calls, merged over all samples; a download link if large.',
  access: READ,
  route: { method: 'GET', path: '/api/v1/captures/:capture/api-schema' },
  tool: { title: 'Extract an API schema', effect: 'reads' },
  input: schemaOptions.extend({ full }),
  output: z.object({
    capture: z.string(),
    requestCount: z.number(),
    operationCount: z.number(),
    document: z.record(z.string(), z.unknown()).optional().describe('Absent if it is too large'),
    ...link,
    operations: z.array(z.string()).optional().describe('Listed if the document is too large, the most called first'),
    notes,
  }),
});

export const downloadApiSchema = defineOperation({
  name: 'download_api_schema',
  description: 'Sends the document of `extract_api_schema` as a file.',
  access: READ,
  route: { method: 'GET', path: '/api/v1/captures/:capture/openapi.json', file: 'download' },
  input: schemaOptions,
  output: z.object({}),
});

export const downloadApiSchemaByLink = defineOperation({
  ...downloadApiSchema,
  name: 'download_api_schema_by_link',
  description: 'Sends the document behind a link from `extract_api_schema`.',
  access: { ...READ, by: 'link' },
  route: { method: 'GET', path: '/api/v1/schema-downloads/:link', file: 'download' },
});

export const codeArea: Area = {
  name: 'code',
  operations: [generateCode, downloadCodeByLink, extractApiSchema, downloadApiSchema, downloadApiSchemaByLink],
};

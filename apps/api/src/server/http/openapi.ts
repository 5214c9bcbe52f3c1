import {
  errorBody,
  isFixedByLink,
  type Operation,
  pathParameters,
  takesJsonBody,
  takesProject,
} from '@harken/contract';
import { describeAccess } from '../../operation/describe.ts';
import { type Field, fieldsOf, toJsonSchema } from '../../operation/json-schema.ts';
import { VERSION } from '../../platform/version.ts';

const FILE = { type: 'string', contentMediaType: 'application/octet-stream' };
const json = (schema: object): object => ({ 'application/json': { schema } });

const LINK: Field = { name: 'link', required: true, schema: { type: 'string' } };
const PROJECT: Field = {
  name: 'project',
  required: false,
  schema: { type: 'string', description: 'An id or name. A token needs none, nor does a person in only one project' },
};

function fieldsOfRoute(operation: Operation): Field[] {
  if (operation.access.by === 'link') return [LINK, ...(isFixedByLink(operation) ? [] : fieldsOf(operation.input))];
  return [...fieldsOf(operation.input), ...(takesProject(operation) ? [PROJECT] : [])];
}

function parameter({ name, required, schema }: Field, inPath: boolean): object {
  const value = schema.type === 'object' ? { content: json(schema) } : { schema };
  return { name, in: inPath ? 'path' : 'query', required: inPath || required, ...value };
}

function requestBody({ route }: Operation, fields: Field[]): object | undefined {
  if (route.file === 'upload') {
    const form = { type: 'object', properties: { file: FILE }, required: ['file'] };
    return {
      required: true,
      content: { 'multipart/form-data': { schema: form }, 'application/octet-stream': { schema: FILE } },
    };
  }
  if (fields.length === 0) return undefined;
  const required = fields.filter((field) => field.required).map(({ name }) => name);
  const properties = Object.fromEntries(fields.map(({ name, schema }) => [name, schema]));
  return {
    required: required.length > 0,
    content: json({ type: 'object', properties, required, additionalProperties: false }),
  };
}

function success({ route, output }: Operation): object {
  if (route.status === 204) return { description: 'Done' };
  if (route.file === 'download')
    return { description: 'The file, as an attachment', content: { '*/*': { schema: FILE } } };
  return { description: 'The answer', content: json(toJsonSchema(output, 'output')) };
}

function security({ access }: Operation): object[] {
  if (access.by === 'anyone' || access.by === 'link') return [];
  if (access.by === 'token') return [{ token: [] }];
  return access.by === 'project' ? [{ token: [access.scope] }, { session: [] }] : [{ session: [] }];
}

function describeOperation(operation: Operation): object {
  const inPath = ({ name }: Field): boolean => pathParameters(operation).includes(name);
  const inBody = (field: Field): boolean => takesJsonBody(operation) && !inPath(field);
  const fields = fieldsOfRoute(operation);
  return {
    operationId: operation.name,
    summary: operation.description,
    description: `Who may call it: ${describeAccess(operation.access)}.`,
    security: security(operation),
    parameters: fields.filter((field) => !inBody(field)).map((field) => parameter(field, inPath(field))),
    requestBody: requestBody(operation, fields.filter(inBody)),
    responses: {
      [operation.route.status ?? 200]: success(operation),
      default: { $ref: '#/components/responses/Error' },
    },
  };
}

export function openApiDocument(operations: readonly Operation[], publicUrl: string, cookieName: string): object {
  const paths: Record<string, object> = {};
  for (const operation of operations) {
    const path = operation.route.path.replaceAll(/:(\w+)/g, '{$1}');
    paths[path] = { ...paths[path], [operation.route.method.toLowerCase()]: describeOperation(operation) };
  }
  return {
    openapi: '3.1.0',
    info: { title: 'Harken', version: VERSION },
    servers: [{ url: publicUrl }],
    paths,
    components: {
      responses: { Error: { description: 'The cause and the fix', content: json(toJsonSchema(errorBody, 'output')) } },
      securitySchemes: {
        token: { type: 'http', scheme: 'bearer', bearerFormat: 'JWT' },
        session: { type: 'apiKey', in: 'cookie', name: cookieName },
      },
    },
  };
}

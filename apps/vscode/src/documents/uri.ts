// A virtual document's URI contains everything needed to fetch it again after the window reloads.
import { Uri } from 'vscode';
import { z } from 'zod';

const documentParameters = z.object({
  source: z.string(),
  capture: z.string(),
  revision: z.number().optional(),
  range: z.tuple([z.int(), z.int()]).readonly().optional(),
  withoutBodies: z.boolean().optional(),
});
export type DocumentParameters = z.output<typeof documentParameters>;

/** The parameters are encoded as base64url, which is unchanged however often VS Code encodes and decodes the query. */
export function documentUri(scheme: string, fileName: string, about: DocumentParameters): Uri {
  return Uri.from({ scheme, path: `/${fileName}`, query: Buffer.from(JSON.stringify(about)).toString('base64url') });
}

export function parseDocumentUri(uri: Uri): DocumentParameters {
  return documentParameters.parse(JSON.parse(Buffer.from(uri.query, 'base64url').toString()));
}

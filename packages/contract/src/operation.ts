import type { z } from 'zod';

export const SCOPES = ['read', 'write', 'record', 'replay', 'intercept', 'mock', 'browser', 'manage'] as const;
export type Scope = (typeof SCOPES)[number];

/** The roles, from the weakest to the strongest. */
export const ROLES = ['viewer', 'member', 'admin'] as const;
export type Role = (typeof ROLES)[number];

/** Who may call an operation. */
export type Access =
  /** Anyone, without a credential. */
  | { readonly by: 'anyone' }
  /** A signed-in person. The operation does not belong to a project. */
  | { readonly by: 'person'; readonly serviceAdmin?: true }
  /** Any valid token, whatever its scopes. A session is not accepted. */
  | { readonly by: 'token' }
  /** A signed-in person with at least this role in the project. A token is not accepted. */
  | { readonly by: 'project-person'; readonly role: Role }
  /** A person with at least this role in the project, or their token if it has the scope. */
  | { readonly by: 'project'; readonly role: Role; readonly scope: Scope }
  /**
   * Anyone who has the link in the route's `:link`. They act for the link's creator, who must still have the role and
   * scope. A link stores the arguments of its one operation. A browser's pairing link is different: it serves several
   * operations and stores no arguments.
   */
  | { readonly by: 'link'; readonly role: Role; readonly scope: Scope; readonly isPairing?: true };

export interface Route {
  readonly method: 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE';
  /**
   * Each `:name` is an argument. The other arguments are in the query for GET, DELETE and uploads, and otherwise in a
   * JSON body.
   */
  readonly path: string;
  /** The status of a successful response. The default is 200. */
  readonly status?: 201 | 204;
  /** With `upload`, the request's body is a file. With `download`, the response's body is a file. */
  readonly file?: 'upload' | 'download';
  /** Allows calls from a browser extension's origin. */
  readonly isOpenToExtensions?: true;
}

/** Declaring this makes an operation an MCP tool too. */
export interface Tool {
  readonly title: string;
  /** `sends` means that the tool contacts other servers, where it can have any effect. */
  readonly effect: 'reads' | 'adds' | 'destroys' | 'sends';
}

export interface Operation<Input extends z.ZodObject = z.ZodObject, Output extends z.ZodObject = z.ZodObject> {
  readonly name: string;
  readonly description: string;
  readonly access: Access;
  readonly route: Route;
  readonly tool?: Tool;
  /**
   * Marks an operation that is called many times a second as part of something already audited, such as a recording.
   * Only its failures are audited.
   */
  readonly isRoutine?: true;
  /** The arguments, apart from `project`, which every operation in a project accepts. */
  readonly input: Input;
  readonly output: Output;
}

/** Declares an operation. Its route, tool, OpenAPI entry, reference page and client types derive from this. */
export function defineOperation<const Declared extends Operation>(operation: Declared): Declared {
  return operation;
}

/** A group of related operations. Its name is also that of its file here, and of its folders in the api and the dashboard. */
export interface Area {
  readonly name: string;
  readonly operations: readonly Operation[];
}

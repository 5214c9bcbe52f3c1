import type { z } from 'zod';

export const SCOPES = ['read', 'write', 'record', 'replay', 'intercept', 'mock', 'browser', 'manage'] as const;
export type Scope = (typeof SCOPES)[number];

/** Weakest first. */
export const ROLES = ['viewer', 'member', 'admin'] as const;
export type Role = (typeof ROLES)[number];

/** Who may call an operation. */
export type Access =
  /** No credential. */
  | { readonly by: 'anyone' }
  /** A signed-in person, outside any project. */
  | { readonly by: 'person'; readonly serviceAdmin?: true }
  /** Any valid token, whatever its scopes; never a session. */
  | { readonly by: 'token' }
  /** A signed-in person with at least this role in the project; never a token. */
  | { readonly by: 'project-person'; readonly role: Role }
  /** A person with at least this role in the project, or their token if it has the scope. */
  | { readonly by: 'project'; readonly role: Role; readonly scope: Scope }
  /**
   * Whoever holds the link in the route's `:link`, acting for its maker, who must still have the role and scope. A link
   * holds the arguments of its one operation. A browser's pairing is a link that serves several, and holds none.
   */
  | { readonly by: 'link'; readonly role: Role; readonly scope: Scope; readonly isPairing?: true };

export interface Route {
  readonly method: 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE';
  /** Each `:name` is an argument. The others come from the query for GET, DELETE and uploads, else from a JSON body. */
  readonly path: string;
  /** The status of a success; 200 unless given. */
  readonly status?: 201 | 204;
  /** `upload`: the request's body is a file. `download`: the response's body is one. */
  readonly file?: 'upload' | 'download';
  /** A browser extension's origin is not foreign to it. */
  readonly isOpenToExtensions?: true;
}

/** Makes an operation an MCP tool. */
export interface Tool {
  readonly title: string;
  /** `sends` reaches other servers, where it may do anything. */
  readonly effect: 'reads' | 'adds' | 'destroys' | 'sends';
}

export interface Operation<Input extends z.ZodObject = z.ZodObject, Output extends z.ZodObject = z.ZodObject> {
  readonly name: string;
  readonly description: string;
  readonly access: Access;
  readonly route: Route;
  readonly tool?: Tool;
  /** It is called many times a second for something that was audited when it began, so only its failures are. */
  readonly isRoutine?: true;
  /** Leaves out `project`, which every operation within a project takes. */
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

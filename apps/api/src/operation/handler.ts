import type { IncomingMessage } from 'node:http';
import type { Duplex, Readable } from 'node:stream';
import type { Operation, Role, Scope } from '@harken/contract';
import type { FastifyInstance } from 'fastify';
import type { z } from 'zod';
import type { Services } from '../platform/services.ts';

export interface Person {
  readonly id: string;
  readonly email: string;
  readonly serviceAdmin: boolean;
}

export interface Project {
  readonly key: number;
  readonly id: string;
  readonly name: string;
  readonly keepOriginals: boolean;
  readonly secretNames: string[];
  readonly exemptNames: string[];
  readonly redactEmails: boolean;
  readonly redactionVersion: number;
  readonly quotaBytes: number | null;
}

export interface Upload {
  /** Fails with an `ApiError` if the form is broken or too large, or the client leaves. */
  readonly stream: Readable;
  readonly filename?: string;
  /** The files of a form, which follow each other in the stream. Whole once that has ended. */
  readonly files?: readonly { readonly name?: string; readonly size: number }[];
  readonly idempotencyKey?: string;
}

export interface Download {
  readonly stream: Readable;
  readonly filename: string;
  readonly contentType: string;
}

export interface BaseContext {
  readonly services: Services;
  readonly channel: 'rest' | 'mcp';
  /** The client's network address. */
  readonly address: string;
  /** Aborts when the client leaves before its answer, or cancels the call. */
  readonly signal: AbortSignal;
  /** Says how far a long call has come, to a client that asked. */
  readonly report: (status: string) => void;
  /** Comes before a deletion. Over MCP it throws unless the person has agreed to it. */
  readonly confirm: (question: string) => void;
  /** Names what the call read or changed, for its audit row. */
  readonly touch: (...ids: string[]) => void;
  /** Names the account that a stranger turned out to be, or tried to, for the audit row. */
  readonly identify: (personId: string, projectKey?: number) => void;
  /** The request's file, on an upload route. */
  readonly file: (maxBytes?: number) => Promise<Upload>;
  /** Sets the session cookie, or with null clears it. */
  readonly setSession: (code: string | null) => void;
}

export interface AnyoneContext extends BaseContext {
  readonly person?: Person;
}

export interface PersonContext extends BaseContext {
  readonly person: Person;
  readonly sessionId: string;
}

export interface ProjectContext extends BaseContext {
  readonly person: Person;
  readonly project: Project;
  readonly role: Role;
  /** What the caller may do now: the role's scopes, and of a token only those that it was given. */
  readonly scopes: readonly Scope[];
  readonly tokenId?: string;
  readonly linkId?: string;
}

interface Contexts {
  anyone: AnyoneContext;
  person: PersonContext;
  token: ProjectContext & { readonly tokenId: string };
  'project-person': ProjectContext;
  project: ProjectContext;
  link: ProjectContext & { readonly linkId: string };
}
export type Context = AnyoneContext | PersonContext | ProjectContext;

export type Arguments = Record<string, unknown>;

export type ResultOf<Declared extends Operation> = Declared['route'] extends { file: 'download' }
  ? Download
  : z.input<Declared['output']>;

export interface Handler {
  readonly operation: Operation;
  // A method, so that `handle` can store a function of one operation's input and context.
  run(input: Arguments, context: Context): Promise<unknown>;
}

/** Gives an operation its handler, which runs only for an authorized caller and valid arguments. */
export function handle<Declared extends Operation>(
  operation: Declared,
  run: (input: z.output<Declared['input']>, context: Contexts[Declared['access']['by']]) => Promise<ResultOf<Declared>>,
): Handler {
  return { operation, run };
}

/**
 * Finds the project that the arguments point into, for a session that names none. Resolves to its key, to null if they
 * hold an id that nothing has, and to undefined if they hold no id. The arguments are not validated yet.
 */
export type ProjectLookup = (args: Arguments) => Promise<number | null | undefined>;

export interface Feature {
  readonly handlers: readonly Handler[];
  readonly projectOf?: ProjectLookup;
  /** For a protocol whose routes are not ours to shape, and so are no operations. */
  readonly addRoutes?: (app: FastifyInstance) => void;
  /** Offered each request to switch protocols. Returns whether it has taken the connection. */
  readonly takeUpgrade?: (request: IncomingMessage, socket: Duplex) => boolean;
  /** Runs while requests are still answered. */
  readonly beforeClose?: () => Promise<void>;
  /** Runs after the last request, while the database is still open. */
  readonly close?: () => Promise<void>;
}

export type FeatureFactory = (services: Services) => Feature | Promise<Feature>;

/** A handler as the routes and tools see it. */
export interface Served extends Handler {
  readonly projectOf?: ProjectLookup;
}

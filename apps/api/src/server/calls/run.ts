import { Readable } from 'node:stream';
import { isFixedByLink } from '@harken/contract';
import { z } from 'zod';
import { type AuditRecord, writeAudit } from '../../identity/audit/trail.ts';
import { useLink } from '../../identity/links/links.ts';
import { checkMembership } from '../../identity/projects/require-access.ts';
import { enforceCallRate } from '../../identity/rate-limits/calls.ts';
import { cleanArguments, parseArguments, refuseNul } from '../../operation/arguments.ts';
import type { Arguments, BaseContext, Context, Download, ServedOperation } from '../../operation/handler.ts';
import { ApiError, toApiError } from '../../platform/api-error.ts';
import type { Services } from '../../platform/services.ts';
import { authenticate, type Caller, type Credentials } from './authenticate.ts';
import { checkCaller, chooseProject } from './authorize.ts';
import { answerWithoutToolHints, withoutToolHints } from './tool-hints.ts';

/** One call of an operation, from REST or MCP. */
export interface OperationCall extends Omit<BaseContext, 'services' | 'auditIds' | 'identify'> {
  readonly requestId: string;
  readonly credentials: Credentials;
  /** Reads the arguments. It is called only after the caller has been authenticated. */
  readonly readArguments: () => Arguments | Promise<Arguments>;
}

export type Result = { readonly output: Arguments } | { readonly download: Download };

const download = z.object({ stream: z.instanceof(Readable), filename: z.string(), contentType: z.string() });

async function admit(
  services: Services,
  { operation }: ServedOperation,
  call: OperationCall,
  trail: AuditRecord,
): Promise<{ caller: Caller; given: Arguments }> {
  const check = async (): Promise<Caller> => {
    const caller = await authenticate(services, operation, call.credentials, trail);
    checkCaller(operation, caller);
    return caller;
  };
  const caller = await check();
  // The MCP endpoint applies the rate limit itself, once for each message.
  if (caller.kind === 'token' && call.channel === 'rest') await enforceCallRate(services, caller.tokenId);
  if (caller.kind === 'link' && isFixedByLink(operation)) return { caller, given: caller.args };
  const reading = call.readArguments();
  if (!(reading instanceof Promise)) return { caller, given: reading };
  // Authenticate again after reading the body. A client can take minutes to send it, and its credential may be revoked
  // meanwhile.
  const given = await reading;
  return { caller: await check(), given };
}

async function execute(
  services: Services,
  served: ServedOperation,
  call: OperationCall,
  trail: AuditRecord,
): Promise<Result> {
  const { operation } = served;
  const { caller, given } = await admit(services, served, call, trail);
  const { args, project: named } = cleanArguments(operation, given);
  // Audit only the declared argument names. An unknown name could be a secret value that was put in the wrong place.
  trail.argumentNames = Object.keys(operation.input.shape).filter((name) => Object.hasOwn(args, name));
  refuseNul(args);

  const { channel, address, signal, report, confirm, file, setSession } = call;
  const base: BaseContext = {
    services,
    channel,
    address,
    signal,
    report,
    confirm,
    file,
    setSession,
    auditIds: (...ids) => void trail.ids.push(...ids),
    identify: (personId, projectKey) => void Object.assign(trail, { personId, projectKey }),
  };
  let context: Context;
  if (caller.kind === 'stranger') {
    context = base;
  } else if (caller.kind === 'session' && !('role' in operation.access)) {
    context = { ...base, person: caller.person, sessionId: caller.sessionId };
  } else {
    const membership = await chooseProject(services, served, caller, named, args);
    const { project, role, scopes } = membership;
    trail.projectKey = project.key;
    checkMembership(operation, membership);
    context = {
      ...base,
      person: caller.person,
      project,
      role,
      scopes,
      tokenId: caller.kind === 'session' ? undefined : caller.tokenId,
      linkId: caller.kind === 'link' ? caller.linkId : undefined,
    };
  }

  const input = parseArguments(operation, args);
  const run = (): Promise<unknown> => served.run(input, context);
  const result = await (caller.kind === 'link' ? useLink(services.db, caller, run) : run());
  // Parsing drops whatever the declaration does not name, so a handler cannot leak a column by accident.
  return operation.route.file === 'download'
    ? { download: download.parse(result) }
    : { output: operation.output.parse(result) };
}

/**
 * Runs one call. Every handler is reached only through this function, which authenticates, authorizes, chooses the
 * project, validates the arguments and writes the audit row. It rejects only with an `ApiError`.
 */
export async function runOperation(services: Services, served: ServedOperation, call: OperationCall): Promise<Result> {
  const trail: AuditRecord = {
    operation: served.operation.name,
    channel: call.channel,
    requestId: call.requestId,
    ids: [],
    argumentNames: [],
  };
  const isDashboard =
    call.credentials.session !== undefined && !/^Bearer\b/i.test(call.credentials.authorization ?? '');
  try {
    const result = await execute(services, served, call, trail);
    services.metrics?.countOperation(trail.operation, trail.channel, 'ok');
    if (!served.operation.isRoutine) await writeAudit(services, trail);
    return isDashboard && 'output' in result ? { output: answerWithoutToolHints(result.output) } : result;
  } catch (error) {
    const failure =
      call.signal.aborted && !(error instanceof ApiError)
        ? new ApiError(499, 'client_left', 'The client disconnected before the answer was ready.')
        : toApiError(error, services.log, trail.operation, call.requestId);
    if (failure.code === 'disk_full') services.log.error({ requestId: call.requestId }, failure.message);
    services.metrics?.countOperation(trail.operation, trail.channel, failure.code);
    await writeAudit(services, trail, failure);
    if (!isDashboard) throw failure;
    throw new ApiError(failure.status, failure.code, withoutToolHints(failure.message) || failure.message, failure);
  }
}

import { importCapture, type Operation, takesJsonBody } from '@harken/contract';
import contentDisposition from 'content-disposition';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { readSessionCookie, writeSessionCookie } from '../../identity/accounts/session-cookie.ts';
import { invalidArgument, isRecord } from '../../operation/arguments.ts';
import type { Arguments, Download, ServedOperation } from '../../operation/handler.ts';
import { INLINE_HAR_LIMIT, JSON_LIMIT, readJson } from '../../operation/http/body.ts';
import { parameterReader, queryOf } from '../../operation/http/parameters.ts';
import { toApiError } from '../../platform/api-error.ts';
import type { Services } from '../../platform/services.ts';
import { runOperation } from '../calls/run.ts';
import { disconnectSignal } from './departure.ts';
import { isForm, openUpload } from './upload.ts';

type Request = FastifyRequest<{ Params: Record<string, string> }>;

async function readBodyArguments(request: Request, operation: Operation, fromUrl: Arguments): Promise<Arguments> {
  const body = (await readJson(request, operation === importCapture ? INLINE_HAR_LIMIT : JSON_LIMIT)) ?? {};
  if (!isRecord(body)) throw invalidArgument('The body must be a JSON object of arguments.');
  const clash = Object.keys(fromUrl).find((name) => (body[name] ?? fromUrl[name]) !== fromUrl[name]);
  if (clash !== undefined) throw invalidArgument(`\`${clash}\` differs between the URL and the body. Give it once.`);
  return { ...body, ...fromUrl };
}

function argumentReader(operation: Operation): (request: Request) => Arguments | Promise<Arguments> {
  const fromParameters = parameterReader(operation);
  return (request) => {
    const parameters = queryOf(request.url);
    // URLs end up in logs. So an argument that belongs in the body, such as a password, is not accepted in the query.
    if (takesJsonBody(operation) && [...parameters.keys()].some((name) => name !== 'project')) {
      throw invalidArgument(`${operation.name} takes its arguments in a JSON body, not in the query.`);
    }
    for (const [name, value] of Object.entries(request.params)) {
      if (name === 'link') continue;
      // An empty `:project` or `:capture` must not count as absent, because it would then fall back to a default that
      // the caller never meant.
      if (value === '') throw invalidArgument(`\`${name}\` is empty in the path. Give it.`);
      parameters.append(name, value);
    }
    const fromUrl = fromParameters(parameters);
    return takesJsonBody(operation) ? readBodyArguments(request, operation, fromUrl) : fromUrl;
  };
}

/** Sends a file as an attachment. Captured content is untrusted, so the browser may save it but must never run it. */
function sendDownload(reply: FastifyReply, { stream, filename, contentType }: Download): FastifyReply {
  return reply
    .header('content-type', contentType)
    .header('content-disposition', contentDisposition(filename.toWellFormed().replaceAll(/[\p{Cc}/\\]/gu, '_')))
    .header('content-security-policy', "default-src 'none'; sandbox")
    .send(stream);
}

export function addRoute(app: FastifyInstance, services: Services, served: ServedOperation): void {
  const { operation } = served;
  const { route } = operation;
  const { settings, log } = services;
  const readArguments = argumentReader(operation);
  app.route<{ Params: Record<string, string> }>({
    method: route.method,
    url: route.path,
    config: { isOpenToExtensions: route.isOpenToExtensions },
    onRequest: (request, _reply, done) => {
      // Fastify refuses a malformed Content-Type. For a raw file the type does not matter, so remove it.
      if (route.file === 'upload' && !isForm(request.headers['content-type']))
        delete request.raw.headers['content-type'];
      done();
    },
    handler: async (request, reply) => {
      const signal = disconnectSignal(reply);
      const result = await runOperation(services, served, {
        channel: 'rest',
        address: request.ip,
        requestId: request.id,
        signal,
        report: () => undefined,
        // Over REST no confirmation is needed: a DELETE request is explicit, and the dashboard has already asked the
        // person.
        confirm: () => undefined,
        credentials: {
          authorization: request.headers.authorization,
          session: readSessionCookie(request, settings),
          link: request.params.link,
        },
        readArguments: () => readArguments(request),
        file: (maxBytes = settings.maxUploadBytes) => openUpload(request, maxBytes, settings.stallSeconds),
        setSession: (code) => writeSessionCookie(reply, settings, code),
      });
      reply.code(route.status ?? 200);
      if ('output' in result) return reply.send(route.status === 204 ? undefined : result.output);
      // After the headers are sent, an error can only close the connection and never reaches the error handler. So log
      // it here.
      result.download.stream.on('error', (error) => {
        if (reply.raw.headersSent && !signal.aborted) toApiError(error, log, operation.name);
      });
      // Time out a download only while the client is not reading, never while our own query is slow.
      reply.raw.setTimeout(settings.stallSeconds * 1000, () => {
        if (!reply.raw.writableNeedDrain) return;
        log.warn(
          { requestId: request.id },
          `a download was cut off, because the client read nothing for ${settings.stallSeconds} s`,
        );
        reply.raw.destroy();
      });
      return sendDownload(reply, result.download);
    },
  });
}

import type { Protocol } from 'devtools-protocol';
import { describe, type SerializedValue } from '../page/describe.ts';
import { logText } from '../page/log.ts';
import { type Session, send } from './protocol.ts';

/**
 * Serializes a value inside the page. The protocol's preview is not used, because it truncates long strings and the
 * service could then miss a secret in them.
 */
export async function describeRemote(
  session: Session,
  remote: Protocol.Runtime.RemoteObject,
  runsGetters: boolean,
): Promise<SerializedValue> {
  const { objectId, type, unserializableValue, description = '' } = remote;
  if (unserializableValue) return { type, text: JSON.stringify(unserializableValue) };
  if (!objectId) return describe(remote.value, runsGetters);
  try {
    const { result } = await send(session, 'Runtime.callFunctionOn', {
      objectId,
      functionDeclaration: describe.toString(),
      arguments: [{ objectId }, { value: runsGetters }],
      returnByValue: true,
      silent: true,
    });
    const described = result.value as Partial<SerializedValue> | undefined;
    if (typeof described?.text === 'string') return { type, text: described.text, isCut: described.isCut === true };
  } catch {
    // The page has navigated away, so fall back to the description.
  } finally {
    send(session, 'Runtime.releaseObject', { objectId }).catch(() => undefined);
  }
  return { type, text: JSON.stringify(description) };
}

/**
 * Returns an error's name and message without its stack trace. Any other thrown object is shown with its properties.
 */
export async function thrownText(
  session: Session,
  { exception, text }: Protocol.Runtime.ExceptionDetails,
): Promise<string> {
  if (!exception) return text;
  if (exception.objectId && exception.subtype !== 'error')
    return logText([await describeRemote(session, exception, false)]);
  return (exception.description ?? String(exception.value)).split(/\n\s+at /, 1).join();
}

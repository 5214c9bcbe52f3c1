/** Matches the end of the path of a gRPC, Connect or Twirp call, such as `/shop.v1.OrderService/GetOrder`. */
const RPC_PATH = /\/(?:(?:[a-z]\w{0,60}\.){1,10}[A-Z]\w{0,80}|[A-Z]\w{0,80}Service)\/([A-Za-z]\w{0,80})$/;
/** Matches a name that starts with a word and has few digits. */
const WORDS = /^(?!(?:\D*\d){5})[A-Za-z][a-z]{2}/;

/** Returns the method that a path calls, if the path ends with a service and a method. */
export function rpcMethodOf(path: string): string | undefined {
  const method = /[A-Z]/.test(path) ? RPC_PATH.exec(path.slice(-400))?.[1] : undefined;
  // A REST path can have the same form, with an id in the place of the method.
  return method && WORDS.test(method) ? method : undefined;
}

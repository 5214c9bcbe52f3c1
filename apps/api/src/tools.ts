// Exports for the stdio bridge, so that its local tools are described and validated like the service's.

export { parseArguments, plainArguments } from './operation/arguments.ts';
export { answer, defineTool, refusal } from './server/mcp/tools.ts';

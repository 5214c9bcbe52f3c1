// For the stdio bridge, whose own tools are described and take arguments as the service's do.

export { parseArguments, plainArguments } from './operation/arguments.ts';
export { answer, defineTool, refusal } from './server/mcp/tools.ts';

// For the stdio bridge, whose own tools are described and take arguments as the service's do.
export { answer, defineTool, refusal } from './mcp/tools.ts';
export { parseArguments, plainArguments } from './operations/arguments.ts';

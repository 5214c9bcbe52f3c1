import { dirname, resolve, sep } from 'node:path';

/** Returns the folder directly under `src` that holds a file. */
function layerOf(path) {
  const parts = path.split(sep);
  return parts[parts.lastIndexOf('src') + 1];
}

/** Takes a package's layers from the lowest to the highest, and refuses an import from a higher layer. */
const layers = {
  meta: { schema: [{ type: 'array', items: { type: 'string' } }] },
  create(context) {
    const [order] = context.options;
    const own = layerOf(context.filename);
    if (!order.includes(own)) return {};

    function check({ source }) {
      if (typeof source?.value !== 'string' || !source.value.startsWith('.')) return;
      const imported = layerOf(resolve(dirname(context.filename), source.value));
      if (order.indexOf(imported) <= order.indexOf(own)) return;
      context.report({
        node: source,
        message: `The layer ${own} may not import ${imported}, which is higher. Move the shared code down, or pass it in.`,
      });
    }

    return {
      ImportDeclaration: check,
      ImportExpression: check,
      ExportAllDeclaration: check,
      ExportNamedDeclaration: check,
    };
  },
};

export default { meta: { name: 'harken' }, rules: { layers } };

// Adds field aliases to quicktype's Pydantic output. quicktype renames `userId` to `user_id` without an alias, so its
// models could not parse the JSON that they were generated from.
import {
  type ClassType,
  getOptionValues,
  type LanguageName,
  type Name,
  PythonRenderer,
  PythonTargetLanguage,
  pythonOptions,
  type RenderContext,
  type RendererOptions,
} from 'quicktype-core';
import { literal } from './literals.ts';

/**
 * Fields must not have these names, which would shadow a type that a later field uses or a member of Pydantic's model
 * class.
 */
const TAKEN =
  'bool int float str list dict copy json schema construct validate model_config model_fields model_dump model_validate'.split(
    ' ',
  );

class AliasingRenderer extends PythonRenderer {
  protected override forbiddenNamesForGlobalNamespace(): readonly string[] {
    return [...super.forbiddenNamesForGlobalNamespace(), 'BaseModel', 'RootModel', 'Field'];
  }

  protected override forbiddenForObjectProperties(
    type: ClassType,
    name: Name,
  ): { names: (Name | string)[]; includeGlobalForbidden: boolean } {
    const forbidden = super.forbiddenForObjectProperties(type, name);
    return { ...forbidden, names: [...new Set([...forbidden.names, ...TAKEN])] };
  }

  protected override emitClass(type: ClassType): void {
    this.declareType(type, () => {
      if (type.getProperties().size === 0) this.emitLine('pass');
      this.forEachClassProperty(type, 'none', (name, key, property) => {
        const mayLack = property.isOptional || property.type.isNullable;
        const declaration = [name, ': ', this.pythonType(property.type)];
        if (this.sourcelikeToString(name) === key) return this.emitLine(declaration, mayLack ? ' = None' : '');
        const field = this.withImport('pydantic', 'Field');
        this.emitLine(declaration, ' = ', field, `(${mayLack ? 'default=None, ' : ''}alias=${literal(key, '"')})`);
      });
    });
  }
}

export class Pydantic extends PythonTargetLanguage {
  protected override makeRenderer<Lang extends LanguageName = 'python'>(
    context: RenderContext,
    options: RendererOptions<Lang>,
  ): PythonRenderer {
    return new AliasingRenderer(this, context, getOptionValues(pythonOptions, options));
  }
}

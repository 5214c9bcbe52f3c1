// quicktype renames `userId` to `user_id` and gives it no alias, so its models could not read the JSON they came from.
import {
  type ClassType,
  getOptionValues,
  type LanguageName,
  PythonRenderer,
  PythonTargetLanguage,
  pythonOptions,
  type RenderContext,
  type RendererOptions,
} from 'quicktype-core';
import { literal } from './literals.ts';

const MODEL_MEMBERS = ['model_config', 'model_fields', 'model_dump', 'model_validate', 'copy', 'json', 'schema'];

class AliasingRenderer extends PythonRenderer {
  protected override forbiddenNamesForGlobalNamespace(): readonly string[] {
    return [...super.forbiddenNamesForGlobalNamespace(), 'BaseModel', 'RootModel', 'Field', ...MODEL_MEMBERS];
  }

  protected override forbiddenForObjectProperties(): { names: string[]; includeGlobalForbidden: boolean } {
    return { names: [], includeGlobalForbidden: true };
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

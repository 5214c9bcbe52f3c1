// Where files from a drop or from the file picker join the queue.
import type { UploadOptions } from './upload-queue.ts';
import { enqueue } from './upload-queue.ts';

type OptionsProvider = () => Omit<UploadOptions, 'project'>;

let optionsProvider: OptionsProvider | undefined;
/** Held, because Safari may collect an input that is in no document while its picker is open. */
let picker: HTMLInputElement | undefined;

/** Gives the function that withdraws them. */
export function provideUploadOptions(options: OptionsProvider): () => void {
  optionsProvider = options;
  return () => {
    optionsProvider = undefined;
  };
}

export function addFiles(files: Iterable<File>, project: string): void {
  for (const file of files) void enqueue(file, { ...optionsProvider?.(), project });
}

export function chooseFiles(project: string): void {
  picker = Object.assign(document.createElement('input'), { type: 'file', multiple: true });
  picker.addEventListener('change', () => addFiles(picker?.files ?? [], project));
  picker.click();
}

// Adds dropped or chosen files to the upload queue.
import type { UploadOptions } from './upload-queue.ts';
import { enqueue } from './upload-queue.ts';

type OptionsProvider = () => Omit<UploadOptions, 'project'>;

let optionsProvider: OptionsProvider | undefined;
/**
 * Keeps a reference to the input, because Safari may garbage-collect a detached input while its file picker is open.
 */
let picker: HTMLInputElement | undefined;

/** Registers a source of options for new uploads. Returns a function that unregisters it. */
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

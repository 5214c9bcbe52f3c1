// Where files from a drop or from the file picker join the queue.
import type { UploadOptions } from './upload-queue.ts';
import { enqueue } from './upload-queue.ts';

type Supplier = () => Omit<UploadOptions, 'project'>;

let supplier: Supplier | undefined;
/** Held, because Safari may collect an input that is in no document while its picker is open. */
let picker: HTMLInputElement | undefined;

/** Gives the function that withdraws them. */
export function supplyOptions(options: Supplier): () => void {
  supplier = options;
  return () => {
    supplier = undefined;
  };
}

export function takeFiles(files: Iterable<File>, project: string): void {
  for (const file of files) void enqueue(file, { ...supplier?.(), project });
}

export function chooseFiles(project: string): void {
  picker = Object.assign(document.createElement('input'), { type: 'file', multiple: true });
  picker.addEventListener('change', () => takeFiles(picker?.files ?? [], project));
  picker.click();
}

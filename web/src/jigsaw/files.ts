// The files of a jigsaw: the example, and what is dropped.

import exampleUrl from "../../../puzzles/jigsaw.png?inline";

const exampleBytes = Uint8Array.from(atob(exampleUrl.split(",")[1] ?? ""), (byte) => byte.charCodeAt(0));
export const EXAMPLE = [new File([exampleBytes], "example.png", { type: "image/png" })];

const byName = new Intl.Collator("en", { numeric: true });

/** `tile2` before `tile10`, as the command numbers a folder's tiles. */
export const inOrder = (files: File[]) => files.toSorted((a, b) => byName.compare(a.name, b.name));

async function filesInFolder(folder: FileSystemDirectoryEntry): Promise<File[]> {
  const [reader, files] = [folder.createReader(), [] as File[]];
  // A reader gives its entries a batch at a time.
  for (;;) {
    const entries = await new Promise<FileSystemEntry[]>((resolve, reject) =>
      reader.readEntries(resolve, reject),
    );
    if (entries.length === 0) return files;
    for (const entry of entries.filter((entry): entry is FileSystemFileEntry => entry.isFile)) {
      files.push(await new Promise<File>((resolve, reject) => entry.file(resolve, reject)));
    }
  }
}

/** The files that were dropped, and those in the folders that were. */
export async function droppedFiles({ items }: DataTransfer): Promise<File[]> {
  const lists = [...items].map(async (item) => {
    const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
    if (entry?.isDirectory) return filesInFolder(entry as FileSystemDirectoryEntry);
    return file ? [file] : [];
  });
  return (await Promise.all(lists)).flat();
}

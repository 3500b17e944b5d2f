// The files of a jigsaw: the example, and what is dropped. A file from a folder has its path for a name.

import exampleUrl from "../../../puzzles/jigsaw.png?url";
import { download, waitFor } from "../engine/downloads";
import { filesOf } from "../files/keep";

/** What a work keeps of them. With none it has the example. */
export interface Given {
  files: string;
  usesSubfolders?: boolean;
}

const byName = new Intl.Collator("en", { numeric: true });

let example: File | undefined;

export async function filesGiven(id: string | undefined): Promise<File[]> {
  if (id !== undefined) return filesOf(id);
  example ??= new File([await waitFor(download(exampleUrl))], "example.png", { type: "image/png" });
  return [example];
}

const named = (file: File, path: string) => new File([file], path, { type: file.type });

/** The files that a folder picker gave, without the name of the folder itself. */
export const pickedFiles = (files: File[]) =>
  files.map((file) => named(file, file.webkitRelativePath.replace(/^[^/]*\//, "") || file.name));

async function filesIn(folder: FileSystemDirectoryEntry, path: string): Promise<File[]> {
  const [reader, files] = [folder.createReader(), [] as File[][]];
  // A reader gives its entries a batch at a time.
  for (;;) {
    const entries = await new Promise<FileSystemEntry[]>((resolve, reject) =>
      reader.readEntries(resolve, reject),
    );
    if (entries.length === 0) return files.flat();
    for (const entry of entries) files.push(await filesAt(entry, path));
  }
}

async function filesAt(entry: FileSystemEntry, path: string): Promise<File[]> {
  if (entry.isDirectory) {
    // The likes of `.git` hold no tiles, and may be huge.
    if (entry.name.startsWith(".")) return [];
    return filesIn(entry as FileSystemDirectoryEntry, `${path}${entry.name}/`);
  }
  const file = await new Promise<File>((resolve, reject) =>
    (entry as FileSystemFileEntry).file(resolve, reject),
  );
  return [named(file, path + entry.name)];
}

/** The files that were dropped or pasted, and all those in the folders that were. */
export async function droppedFiles({ items }: DataTransfer): Promise<File[]> {
  const lists = [...items].map(async (item) => {
    const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
    if (!entry?.isDirectory) return file ? [file] : [];
    return items.length === 1 ? filesIn(entry as FileSystemDirectoryEntry, "") : filesAt(entry, "");
  });
  return (await Promise.all(lists)).flat();
}

/**
 * The tiles among `files`, with `tile2` before `tile10` as the command has them. Subfolders may hold anything,
 * such as thumbnails, so they count only on request, or if there is no picture above them.
 */
export function sortOut(files: File[], usesSubfolders = false) {
  const all = files.toSorted((one, other) => byName.compare(one.name, other.name));
  const [isDeep, isPicture] = [
    ({ name }: File) => name.includes("/"),
    ({ type }: File) => type.startsWith("image/"),
  ];
  const deep = all.filter((file) => isDeep(file) && isPicture(file));
  const hasChoice = deep.length > 0 && all.some((file) => !isDeep(file) && isPicture(file));
  return { tiles: hasChoice && !usesSubfolders ? all.filter((file) => !isDeep(file)) : all, deep, hasChoice };
}

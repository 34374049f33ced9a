/** How a file is cut up on its way to the server. The browser and the server both count by this. */

/** Before compression. Even a slice that gzip cannot shrink stays under the 4.5 MB that a host may allow a request. */
export const PART_BYTES = 4_000_000;
export const MAX_COMPRESSED_PART_BYTES = PART_BYTES + 100_000;

/** A file as the browser announces it. The time tells a file dropped again from a newer one of the same name. */
export interface AnnouncedFile {
  name: string;
  size: number;
  lastModified: number;
}

export interface PartPlace {
  /** The file's position in the upload. */
  file: number;
  part: number;
}

/** Bytes `start` up to, but not including, `end` of its file. */
export interface Part extends PartPlace {
  start: number;
  end: number;
}

export function partsOf(files: readonly AnnouncedFile[]): Part[] {
  return files.flatMap(({ size }, file) =>
    Array.from({ length: Math.ceil(size / PART_BYTES) }, (_, part) => ({
      file,
      part,
      start: part * PART_BYTES,
      end: Math.min(size, (part + 1) * PART_BYTES),
    })),
  );
}

export function isAt(place: PartPlace, other: PartPlace): boolean {
  return place.file === other.file && place.part === other.part;
}

export function totalBytes(files: readonly AnnouncedFile[]): number {
  return files.reduce((sum, file) => sum + file.size, 0);
}

import { isProblem, Problem } from '@/lib/domain/problem';
import { formatBytes } from '@/lib/format/numbers';
import { readInput } from '@/lib/forms/answer-form';
import type { InputFile } from '@/lib/ingest/read-files';
import { announcedFilesSchema } from '@/lib/upload/choices';
import { checkUploadSize } from '@/lib/upload/limits';
import { readBody } from '@/lib/upload/read-body';

const HOW = 'With curl, send each file as -F file=@export.csv';

function tooLarge(maxBytes: number): Problem {
  const remedy = 'Send a shorter period at a time, or load the files with the command "homeward import".';
  return new Problem('upload_too_large', `An import takes up to ${formatBytes(maxBytes)}. ${remedy}`, 413);
}

async function wholeBody(request: Request, maxBytes: number): Promise<Uint8Array<ArrayBuffer>> {
  if (Number(request.headers.get('content-length')) > maxBytes) throw tooLarge(maxBytes);
  return readBody(request, maxBytes).catch((error: unknown) => {
    throw isProblem(error) ? tooLarge(maxBytes) : error;
  });
}

async function formFiles(body: Uint8Array<ArrayBuffer>, type: string): Promise<InputFile[]> {
  const form = await new Response(body, { headers: { 'content-type': type } }).formData().catch(() => {
    throw new Problem('invalid_body', `The multipart body is cut off or malformed. ${HOW}`);
  });
  return Promise.all(
    [...form].map(async ([field, file]) => {
      if (typeof file !== 'string')
        return { name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) };
      throw new Problem(
        'invalid_body',
        `The field "${field}" is not a file. Options go in the address. ${HOW}`,
      );
    }),
  );
}

/** The files of a multipart form, or else the body as one file. Gzip and zip are unpacked when they are read. */
export async function postedFiles(request: Request, name: string, maxBytes: number): Promise<InputFile[]> {
  const type = request.headers.get('content-type') ?? '';
  const multipart = /^multipart\/form-data\b/i.test(type);
  const encoding = request.headers.get('content-encoding')?.toLowerCase() ?? 'identity';
  if (encoding !== 'identity' && (encoding !== 'gzip' || multipart)) {
    const message = `A body with Content-Encoding "${encoding}" is not read here. Compress the files themselves, with gzip or zip.`;
    throw new Problem('unsupported_encoding', message, 415);
  }
  const bytes = await wholeBody(request, maxBytes);
  const files = bytes.length === 0 ? [] : multipart ? await formFiles(bytes, type) : [{ name, bytes }];
  if (files.length === 0) throw new Problem('no_files', `The request holds no file. ${HOW}`);
  const announced = files.map((file) => ({ name: file.name, size: file.bytes.length, lastModified: 0 }));
  checkUploadSize(readInput(announced, announcedFilesSchema), maxBytes);
  return files;
}

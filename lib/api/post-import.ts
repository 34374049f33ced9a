import { authorizeApi } from '@/lib/auth/api-access';
import { importInputs } from '@/lib/db/imports/import-inputs';
import { takeUpload } from '@/lib/db/upload-limit';
import { isProblem, Problem } from '@/lib/domain/problem';
import { maxUploadBytes } from '@/lib/upload/limits';
import { importOptions, MOST_REJECTIONS } from './import-options';
import { refuseOthers, takeParameters } from './parameters';
import { postedFiles } from './posted-files';

/** The command line's remedy is a mapping file, which a request cannot carry. */
function withOwnRemedy(error: unknown): never {
  if (!isProblem(error) || error.code !== 'unclear_columns') throw error;
  const reasons = error.message.slice(0, error.message.indexOf('\n\nAdd any missing column'));
  const remedy =
    'Upload such a file once on the Upload page and say which column is which: Homeward remembers.';
  throw new Problem(error.code, `${reasons}\n\n${remedy}`, error.status);
}

/** One import from the files of a request, whole or not at all. */
export async function postImport(slug: string, request: Request): Promise<Response> {
  const { shelter } = await authorizeApi(slug, 'import', request);
  const [{ name, source, retire, dry_run }, others] = takeParameters(request, importOptions);
  refuseOthers(others, Object.keys(importOptions.shape));
  await takeUpload(shelter.id);
  const files = await postedFiles(request, name, maxUploadBytes());
  // A body can take minutes to arrive, in which the token may have been revoked or the shelter deleted.
  const { actor } = await authorizeApi(slug, 'import', request);

  const skipped: { name: string; reason: string }[] = [];
  const { report, rejections, stored } = await importInputs(files, {
    slug,
    actor,
    origin: 'api',
    source,
    retire: retire === 'true',
    dryRun: dry_run === 'true',
    maxUnpackedBytes: maxUploadBytes(),
    onSkip: (file) => skipped.push(file),
  }).catch(withOwnRemedy);
  return Response.json(
    { import: stored?.number ?? null, ...report, rejections: rejections.slice(0, MOST_REJECTIONS), skipped },
    { status: stored ? 201 : 200 },
  );
}

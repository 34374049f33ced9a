import { localUrl } from '../launcher/address';

/** Where `homeward start` serves a shelter, with the settings in force now. */
export function shelterUrl(slug: string): string {
  const { HOMEWARD_URL, HOST, PORT } = process.env;
  const origin =
    HOMEWARD_URL?.replace(/\/$/, '') || localUrl({ host: HOST || '127.0.0.1', port: Number(PORT || 3000) });
  return `${origin}/s/${slug}`;
}

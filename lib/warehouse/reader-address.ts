/** The address of Homeward's own database, for another role. Only settings that any client knows are kept. */
export function readerAddress(databaseUrl: string, role: string, password: string): string {
  const own = new URL(databaseUrl);
  // Supabase's pooler finds the project by what follows a dot in the user's name.
  const project = own.hostname.endsWith('.pooler.supabase.com') ? (/\..*/.exec(own.username)?.[0] ?? '') : '';
  const kept = new URLSearchParams(
    [...own.searchParams].filter(([name]) => ['sslmode', 'host'].includes(name)),
  );
  return `postgresql://${role}${project}:${password}@${own.host}${own.pathname}${kept.size > 0 ? `?${kept}` : ''}`;
}

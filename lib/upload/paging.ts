/** The page of a list that an address asks for, or the nearest one there is. */
export function nearestPage(asked: unknown, total: number, pageSize: number): number {
  const last = Math.max(1, Math.ceil(total / pageSize));
  return Math.min(last, Math.max(1, Math.trunc(Number(asked)) || 1));
}

export function pageOf<T>(all: readonly T[], asked: unknown, pageSize: number): { page: number; items: T[] } {
  const page = nearestPage(asked, all.length, pageSize);
  return { page, items: all.slice((page - 1) * pageSize, page * pageSize) };
}

/** The props of a shelter's page that shows a list. */
export interface ListPageProps {
  params: Promise<{ slug: string }>;
  searchParams: Promise<{ page?: unknown }>;
}

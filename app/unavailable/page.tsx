import { redirect } from 'next/navigation';
import type { ReactNode } from 'react';
import { CenteredPage } from '@/components/ui/centered-page';
import { missingDatabase } from '@/lib/hosting/missing-database';

export const metadata = { title: 'No database' };

/** The proxy shows this in place of every page while there is no database. */
export default function UnavailablePage(): ReactNode {
  const problem = missingDatabase() ?? redirect('/');
  return <CenteredPage title="Homeward needs a database" description={problem.message} />;
}

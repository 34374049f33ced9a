import { redirect } from 'next/navigation';
import { currentUser } from '@/lib/auth/guard';
import { listReadableShelters } from '@/lib/db/accounts/memberships';

export default async function FrontPage(): Promise<never> {
  const user = await currentUser();
  const [first] = await listReadableShelters(user);
  if (first) redirect(`/s/${first.slug}`);
  redirect(user ? '/shelters' : '/sign-in');
}

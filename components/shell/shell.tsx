import type { ReactNode } from 'react';
import { Badge } from '@/components/ui/badge';
import { Link } from '@/components/ui/link';
import { Logo } from '@/components/ui/logo';
import { formatInstant } from '@/lib/format/dates';
import { Menu, type MenuProps } from './menu';
import { NavigationProvider } from './navigation';
import { ShelterProvider } from './shelter-context';

interface ShellProps extends MenuProps {
  signOut: () => Promise<void>;
  children: ReactNode;
}

const QUIET_LINK = 'py-1 text-muted underline-offset-2 hover:text-ink hover:underline';

function AccountLinks({
  access: { user, shelter },
  signOut,
}: Pick<ShellProps, 'access' | 'signOut'>): ReactNode {
  return (
    <div className="flex flex-wrap items-center justify-end gap-x-3 text-sm lg:order-last lg:mt-auto lg:justify-start lg:px-3">
      {user && <p className="hidden w-full truncate font-medium lg:block">{user.name}</p>}
      <Link className={QUIET_LINK} href="/shelters">
        Shelters
      </Link>
      <Link className={QUIET_LINK} href={user ? '/account' : `/sign-in?next=/s/${shelter.slug}`}>
        {user ? 'Account' : 'Sign in'}
      </Link>
      {user && (
        <form action={signOut}>
          <button className={QUIET_LINK}>Sign out</button>
        </form>
      )}
    </div>
  );
}

/** What surrounds every page of a shelter: a side bar on wide screens, and a strip on top on narrow ones. */
export function Shell({ access, pinned, signOut, children }: ShellProps): ReactNode {
  const { slug, name, synthetic, refreshedAt, timeZone } = access.shelter;
  return (
    <ShelterProvider shelter={{ slug, name, synthetic, showsAnimals: access.can.rows }}>
      <NavigationProvider className="mx-auto max-w-[100rem] lg:grid lg:grid-cols-[14rem_minmax(0,1fr)] print:block">
        <a href="#content" className="button button-primary fixed top-2 left-2 z-20 not-focus:sr-only">
          Skip to the content
        </a>
        <header className="grid grid-cols-[auto_1fr] items-center gap-2 border-b px-4 pt-3 pb-1 lg:sticky lg:top-0 lg:flex lg:h-dvh lg:flex-col lg:items-stretch lg:gap-6 lg:overflow-y-auto  lg:border-b-0 lg:px-3 lg:py-6 print:hidden">
          <div className="flex lg:px-2">
            <Logo />
          </div>
          <AccountLinks access={access} signOut={signOut} />
          <Menu access={access} pinned={pinned} />
        </header>
        <main
          id="content"
          className="grid grid-cols-1 content-start gap-4 px-4 pt-5 pb-12 sm:px-6 lg:border-l lg:px-8 lg:pt-7 print:block print:border-0 print:space-y-4 print:p-0"
        >
          <p className="-mb-2 flex flex-wrap items-center gap-x-3 gap-y-1 text-sm print:mb-2">
            <span className="font-semibold wrap-anywhere text-accent">{name}</span>
            {synthetic && <Badge tone="warn">Synthetic data: no real animals</Badge>}
            {refreshedAt && (
              <span className="text-muted sm:ml-auto">Refreshed {formatInstant(refreshedAt, timeZone)}</span>
            )}
          </p>
          {children}
        </main>
      </NavigationProvider>
    </ShelterProvider>
  );
}

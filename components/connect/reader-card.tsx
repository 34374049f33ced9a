import type { ReactNode } from 'react';
import { ActionForm } from '@/components/forms/action-form';
import { ActionRow, IN_ROW } from '@/components/forms/action-row';
import { Card } from '@/components/ui/card';
import { Notice } from '@/components/ui/notice';
import type { Access } from '@/lib/auth/rights';
import type { FormAction } from '@/lib/forms/form-state';

const TOOLS = [
  ['Tableau', 'Connect, To a Server, PostgreSQL. Enter the host, port, database, user and password.'],
  ['Power BI', 'Get data, PostgreSQL database. Enter the host and database, then the user and password.'],
  ['Superset', 'Settings, Database Connections, PostgreSQL. Give the address as its SQLAlchemy URI.'],
  ['psql', 'Give the address as its argument. \\dv+ lists the views.'],
];

interface ReaderCardProps {
  access: Access;
  role: string | null;
  embedded: boolean;
  actions: Record<'makeReader' | 'removeReader', FormAction<string>>;
}

function Login({ access: { shelter, can }, role, actions }: ReaderCardProps): ReactNode {
  const form = { ...IN_ROW, fields: { slug: shelter.slug } };
  const absent = can.owner ? 'Make one for your analyst.' : 'Ask the owner of this Homeward to make one.';
  return (
    <ul className="border-y">
      <ActionRow title={role ?? 'No login yet'} detail={role ? 'Can read this shelter’s views.' : absent}>
        {can.owner && (
          <ActionForm
            {...form}
            action={actions.makeReader}
            submit={role ? 'New password' : 'Create login'}
            confirm={
              role ? 'Replace the password? Tools that have the old one can no longer connect.' : undefined
            }
            valueLabel="Database address"
          />
        )}
        {role && (
          <ActionForm
            {...form}
            action={actions.removeReader}
            submit="Drop login"
            confirm="Drop this login? Whatever uses it stops working at once."
          />
        )}
      </ActionRow>
    </ul>
  );
}

export function ReaderCard(props: ReaderCardProps): ReactNode {
  return (
    <Card
      title="Tableau, Power BI, Superset or psql"
      description="A database login that can only read the views below. It sees this shelter’s figures and animals, and no other shelter or account."
    >
      {props.embedded ? (
        <Notice title="This Homeward uses its embedded database, which other tools cannot connect to">
          Give them CSV from the API above, or query the same tables in a notebook. To connect directly, move
          to a PostgreSQL server with a backup and a restore.
        </Notice>
      ) : (
        <>
          <Login {...props} />
          <p className="mt-4 text-[0.9375rem] wrap-break-word text-muted">
            The address reads postgresql://user:password@host:port/database. The views are in the schema
            analytics.
          </p>
          <dl className="mt-3 grid grid-cols-[auto_1fr] gap-x-5 gap-y-2 text-[0.9375rem]">
            {TOOLS.map(([tool, steps]) => (
              <div key={tool} className="contents">
                <dt className="font-semibold">{tool}</dt>
                <dd>{steps}</dd>
              </div>
            ))}
          </dl>
        </>
      )}
    </Card>
  );
}

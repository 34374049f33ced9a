import type { ReactNode } from 'react';
import { PackedExploreFrame } from '@/components/explore/explore-frame';
import { FirstQuestions } from '@/components/explore/first-questions';
import { SettingsCard } from '@/components/explore/settings-card';
import { ViewPicker } from '@/components/explore/view-picker';
import { Workbench } from '@/components/explore/workbench';
import { LinkButton } from '@/components/ui/button';
import { Link } from '@/components/ui/link';
import { Dashboard } from '@/components/views/dashboard';
import { loadSeries } from '@/lib/db/series/load-series';
import { explore } from '@/lib/explore/explore';
import { chartParams, readQuestion, withoutChart } from '@/lib/explore/question';
import { settingsFor } from '@/lib/explore/settings';
import { animalsHref, hrefOf } from '@/lib/views/links';
import { seriesOf } from '@/lib/views/tabulate';
import { SaveToNotebook } from '../notebooks/save-to-notebook';
import { openDashboard, type DashboardProps } from '../open-dashboard';

export const metadata = { title: 'Explore' };

export default async function ExplorePage(props: DashboardProps): Promise<ReactNode> {
  const dashboard = await openDashboard(props);
  const { access, params } = dashboard;
  const { slug } = access.shelter;
  const series = await loadSeries(access.shelter);
  const asked = params.has('measure');
  const actions = (
    <>
      {asked && (
        <LinkButton small variant="quiet" href={hrefOf(`/s/${slug}/explore`, withoutChart(params))}>
          New question
        </LinkButton>
      )}
      <LinkButton small href={`/s/${slug}/analysis`}>
        Analysis table
      </LinkButton>
    </>
  );
  return (
    <Dashboard {...dashboard} title="Explore" description="Ask your own question." actions={actions}>
      {(context) => {
        if (!asked) {
          return (
            <Workbench>
              <FirstQuestions search={params.toString()} />
            </Workbench>
          );
        }
        const question = readQuestion(params);
        const exploration = explore(context, question, series);
        const { view, offers, kind } = exploration;
        const animals =
          access.can.rows &&
          !view.missing &&
          animalsHref(slug, view.query, { filter: '' }, seriesOf(question.measures[0]));
        const settings = (
          <SettingsCard settings={settingsFor(context, question, exploration, series)}>
            {series.length === 0 && access.can.import && (
              <>
                <Link href={`/s/${slug}/series`}>Add a context series</Link>, such as weather or the city’s
                population, to use it here.
              </>
            )}
          </SettingsCard>
        );
        return (
          <Workbench settings={settings}>
            {offers.length > 0 && <ViewPicker offers={offers} shown={kind} />}
            <PackedExploreFrame json={JSON.stringify({ ...view, explore: undefined })} />
            <div className="flex flex-wrap items-start justify-between gap-2 print:hidden">
              {animals && (
                <LinkButton small href={animals}>
                  See these animals
                </LinkButton>
              )}
              {!view.missing && (
                <div className="ml-auto">
                  <SaveToNotebook
                    access={access}
                    chart={chartParams(params).toString()}
                    title={view.question}
                    params={params}
                  />
                </div>
              )}
            </div>
          </Workbench>
        );
      }}
    </Dashboard>
  );
}

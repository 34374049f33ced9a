import { SHELTERS } from './support/cast';
import { formArgs, type Expectations } from './support/expectations';

/** An empty form would unpublish the shelter that the other checks rely on. */
function samePublishing(slug: string): unknown[] {
  return formArgs({
    slug,
    published: slug === SHELTERS.nothing ? '' : 'on',
    rowsPublished: slug === SHELTERS.rows ? 'on' : '',
  });
}

export default {
  pages: { '/s/[slug]/settings': { right: 'admin' } },
  actions: {
    'app/s/[slug]/settings/actions.ts#saveReporting': { right: 'admin' },
    'app/s/[slug]/settings/actions.ts#saveDates': { right: 'admin' },
    'app/s/[slug]/settings/actions.ts#savePublishing': { right: 'admin', args: samePublishing },
    'app/s/[slug]/settings/actions.ts#confirmDeletion': { right: 'admin' },
    'app/s/[slug]/settings/member-actions.ts#inviteMember': { right: 'admin' },
    'app/s/[slug]/settings/member-actions.ts#cancelInvitation': { right: 'admin' },
    'app/s/[slug]/settings/member-actions.ts#makeResetLink': { right: 'admin' },
    'app/s/[slug]/settings/member-actions.ts#setRole': { right: 'admin' },
    'app/s/[slug]/settings/member-actions.ts#removeMember': { right: 'admin' },
  },
} satisfies Expectations;

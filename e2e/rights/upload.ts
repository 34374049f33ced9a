import type { Expectation, Expectations } from './support/expectations';

const NO_UPLOAD = '00000000-0000-4000-8000-000000000000';
const onUpload: Expectation = {
  right: 'admin',
  params: { id: NO_UPLOAD },
  args: (slug) => [slug, NO_UPLOAD],
};
const onShelter: Expectation = { right: 'admin', args: (slug) => [slug] };

export default {
  pages: {
    '/s/[slug]/upload': { right: 'admin' },
    '/s/[slug]/upload/[id]': onUpload,
    '/s/[slug]/history': { right: 'member' },
    '/s/[slug]/labels': { right: 'admin' },
  },
  routes: {
    'PUT /s/[slug]/upload/[id]/parts': onUpload,
    'GET /s/[slug]/upload/[id]/rejected': onUpload,
    'GET /s/[slug]/history/[number]/rejected': { right: 'admin', params: { number: '1' } },
    'GET /s/[slug]/templates/[name]': { right: 'admin', params: { name: 'stays.csv' } },
  },
  actions: {
    'app/s/[slug]/upload/actions.ts#begin': onShelter,
    'app/s/[slug]/upload/actions.ts#setColumns': onUpload,
    'app/s/[slug]/upload/actions.ts#confirmColumns': onUpload,
    'app/s/[slug]/upload/actions.ts#setSource': onUpload,
    'app/s/[slug]/upload/actions.ts#setRetire': onUpload,
    'app/s/[slug]/upload/actions.ts#classify': onUpload,
    'app/s/[slug]/upload/actions.ts#discard': onUpload,
    'app/s/[slug]/upload/actions.ts#runImport': onUpload,
    'app/s/[slug]/history/actions.ts#undo': { right: 'admin' },
    'app/s/[slug]/labels/actions.ts#saveLabels': onShelter,
  },
} satisfies Expectations;

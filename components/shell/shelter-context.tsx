'use client';

import { createContext, use, type ReactNode } from 'react';

export interface OpenShelter {
  slug: string;
  name: string;
  synthetic: boolean;
  /** Whether to offer links to single animals. Their pages check the right themselves. */
  showsAnimals: boolean;
}

const ShelterContext = createContext<OpenShelter | null>(null);

export function ShelterProvider({
  shelter,
  children,
}: {
  shelter: OpenShelter;
  children: ReactNode;
}): ReactNode {
  return <ShelterContext value={shelter}>{children}</ShelterContext>;
}

export function useShelter(): OpenShelter {
  const shelter = use(ShelterContext);
  if (!shelter) throw new Error('useShelter works only inside a shelter’s layout.');
  return shelter;
}

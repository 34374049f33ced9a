import type { ViewKind } from './view-kinds';

export interface FirstQuestion {
  question: string;
  /** How it is answered, in the explorer's own words. */
  how: string;
  kind: ViewKind;
  search: string;
}

/** Each shows another thing that the explorer can do. */
export const FIRST_QUESTIONS: FirstQuestion[] = [
  {
    question: 'Do black cats wait longer?',
    how: 'Median stay of adopted cats, black against all other colors',
    kind: 'bars',
    search: 'measure=median_days&by=color&animal_type=Cat&outcome=adoption&apart=Black',
  },
  {
    question: 'When is kitten season?',
    how: 'Baby cats taken in, by month of the year',
    kind: 'bars',
    search: 'measure=avg_monthly_intakes&by=month_of_year&animal_type=Cat&age_group=baby',
  },
  {
    question: 'Which dog breeds wait longest?',
    how: 'Median stay, of breeds with at least 20 stays',
    kind: 'ranking',
    search: 'measure=median_days&by=breed&animal_type=Dog&sort=highest&min=20',
  },
  {
    question: 'When do adoptions happen?',
    how: 'Adoptions by weekday and hour',
    kind: 'heat',
    search: 'measure=adoptions&by=weekday,hour',
  },
  {
    question: 'Do older animals leave in other ways?',
    how: 'Shares of each outcome, by age',
    kind: 'share',
    search: 'measure=outcomes&by=age_group,outcome&view=share',
  },
  {
    question: 'Are more dogs and cats leaving alive?',
    how: 'Live release rate by quarter',
    kind: 'line',
    search: 'measure=live_release_rate&by=quarter,animal_type&animal_type=Dog&animal_type=Cat',
  },
  {
    question: 'Who fills the shelter?',
    how: 'Care days by kind of intake',
    kind: 'pie',
    search: 'measure=care_days&by=intake&top=5&view=pie',
  },
  {
    question: 'How many of each type came in each year?',
    how: 'Intakes by year and animal type, with totals',
    kind: 'pivot',
    search: 'measure=intakes&by=year,animal_type&view=pivot',
  },
];

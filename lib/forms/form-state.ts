/** What a server action tells the form that called it. */
export interface FormState<Value = never> {
  error?: string;
  /** The code of the Problem behind `error`. */
  code?: string;
  notice?: string;
  value?: Value;
}

export type FormAction<Value = never> = (
  previous: FormState<Value>,
  form: FormData,
) => Promise<FormState<Value>>;

/** A reply to a question, with the words that send it. */
export interface HintAnswer {
  readonly key: string;
  readonly label: string;
}

export const YES_OR_NO: readonly HintAnswer[] = [
  { key: 'yes', label: 'Yes' },
  { key: 'no', label: 'No' },
];

// <graze-game> in React's JSX. The build appends this to graze.d.ts. It names nothing of React's, which may be absent.

type NumberAttribute = 'width' | 'height' | 'seed' | 'players';
type OwnProperty = Exclude<keyof GrazeGameElement, keyof HTMLElement | NumberAttribute | 'game' | 'match' | 'setParam'>;

type GrazeGameProps = Partial<Pick<GrazeGameElement, OwnProperty> & Record<NumberAttribute, number | `${number}`>> & {
  ref?: { current: GrazeGameElement | null } | ((element: GrazeGameElement | null) => void) | null;
  /** `onready`, `onerror`, and one for each event that the game emits. */
  // eslint-disable-next-line @typescript-eslint/no-explicit-any -- the detail is the game's business
  [listener: `on${Lowercase<string>}`]: ((event: CustomEvent<any>) => void) | undefined;
};

declare module 'react' {
  namespace JSX {
    interface IntrinsicElements {
      'graze-game': Omit<IntrinsicElements[keyof IntrinsicElements & 'div'], 'ref'> & GrazeGameProps;
    }
  }
}

/** Types the bare tag for React. Every host's compiler reads this, so it imports nothing of React's. */
import type { WarmupAgent } from '../warmup-agent/warmup-agent.js';

type Optional<Fields> = { [Name in keyof Fields]?: Fields[Name] | undefined };

export type WarmupEventName = Extract<keyof GlobalEventHandlersEventMap, `warmup-${string}`>;
export type Listener<Name extends WarmupEventName> = (event: GlobalEventHandlersEventMap[Name]) => void;

/** Properties whose attribute has the same name. */
type SameName =
  | 'reference'
  | 'display'
  | 'pace'
  | 'intention'
  | 'phrasing'
  | 'theme'
  | 'pattern'
  | 'rounds'
  | 'sound'
  | 'spoken'
  | 'discreet';
type PropertyOnly = 'recentIntentions' | 'pinnedIntentions' | 'sharingNote' | 'writer' | 'companion';
type CamelCased = 'clientName' | 'meetingTitle' | 'meetingStart' | 'leadMinutes' | 'shareAnswers';

/** The properties that a host sets. */
export type ElementProps = Optional<Pick<WarmupAgent, SameName | PropertyOnly | CamelCased>>;

export type WarmupAgentAttributes = Optional<
  Pick<WarmupAgent, SameName> & {
    'client-name': WarmupAgent['clientName'];
    'meeting-title': WarmupAgent['meetingTitle'];
    'meeting-start': WarmupAgent['meetingStart'];
    'lead-minutes': number;
    'share-answers': boolean;
    class: string;
  }
>;

type SinceReact19 = ElementProps & { [Name in WarmupEventName as `on${Name}`]?: Listener<Name> | undefined };

/** React 18 would drop a listener without a word. */
type BeforeReact19 = { [Name in WarmupEventName as `on${Name}`]?: 'React 18 needs warmup-agent/react' };

/** `popoverTarget` came with the types of React 19. */
type TagProps<Html> = Html &
  WarmupAgentAttributes &
  ('popoverTarget' extends keyof Html ? SinceReact19 : BeforeReact19);

/* eslint-disable @typescript-eslint/ban-ts-comment, @typescript-eslint/no-namespace, @typescript-eslint/no-empty-object-type --
   Only comments of this form reach the declarations, where the errors arise. */
/** @ts-ignore: a host may have React without its types. */
declare module 'react' {
  /** @ts-ignore: or no React at all. */
  type WarmupAgentTag = TagProps<React.DetailedHTMLProps<React.HTMLAttributes<WarmupAgent>, WarmupAgent>>;

  namespace JSX {
    // Inherited, so that it gives way to a host's own declaration of the tag.
    interface IntrinsicElements extends Record<'warmup-agent', WarmupAgentTag> {}
  }
}

/** `warmup-agent/react`: the element as a React component. React 18 can neither hear its events nor set its properties. */
import { createComponent } from '@lit/react';
import * as React from 'react';
import { WarmupAgent as WarmupAgentElement } from '../warmup-agent/index.js';
import type { Listener, ElementProps, WarmupEventName } from './jsx.js';

const EVENTS = {
  onWarmupStart: 'warmup-start',
  onWarmupStage: 'warmup-stage',
  onWarmupEnd: 'warmup-end',
  onWarmupClosing: 'warmup-closing',
  onWarmupDue: 'warmup-due',
  onWarmupPreference: 'warmup-preference',
} as const satisfies Record<string, WarmupEventName>;

type Listeners = { [Prop in keyof typeof EVENTS]?: Listener<(typeof EVENTS)[Prop]> | undefined };

export interface WarmupAgentProps extends React.HTMLAttributes<WarmupAgentElement>, ElementProps, Listeners {}

type Component = React.ForwardRefExoticComponent<WarmupAgentProps & React.RefAttributes<WarmupAgentElement>>;

// Typed without @lit/react's own types: it is bundled, so a host does not have them.
const Tag = createComponent({
  react: React,
  tagName: 'warmup-agent',
  elementClass: WarmupAgentElement,
  events: EVENTS,
}) as Component;

export const WarmupAgent: Component = React.forwardRef(function WarmupAgent({ sound = false, ...props }, ref) {
  const element = React.useRef<WarmupAgentElement>(null);
  React.useImperativeHandle(ref, () => element.current as WarmupAgentElement, []);
  // The advisor can switch the sound too. `Tag` sets its props at every render, which would undo their choice.
  React.useEffect(() => {
    if (element.current) element.current.sound = sound;
  }, [sound]);
  return React.createElement(Tag, { ...props, ref: element });
});

export type { WarmupAgentElement };
export type { Report } from '../warmup-agent/index.js';

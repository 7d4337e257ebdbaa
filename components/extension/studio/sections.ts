// What a practice lead sees first, and what waits behind the Advanced switch.
import { html, type TemplateResult } from 'lit';
import type { Form } from './form.js';
import { bandFields, guardrailFields, modeFields, tierFields, toolFields, variableFields } from './rule-fields.js';
import { ruleRanking } from './rule-ranking.js';
import { translationFields } from './translation-fields.js';
import {
  identityFields,
  moduleFields,
  OTHER_LINES,
  questionFields,
  scriptFields,
  voiceFields,
} from './voice-fields.js';

const section = (id: string, heading: string, content: unknown): TemplateResult =>
  html`<section class="stack section" aria-labelledby="${id}-heading">
    <h2 id="${id}-heading">${heading}</h2>
    ${content}
  </section>`;

export const firstSections = (form: Form, chooseAvatar: (file: File) => void): TemplateResult[] => [
  section('identity', 'Name and look', identityFields(form, chooseAvatar)),
  section('questions', 'The three questions', questionFields(form)),
  section(
    'notice',
    'Compliance',
    form.text(
      'guardrails.notice',
      'Your firm’s notice',
      'If there is one, it must be accepted before the first question.',
      3,
    ),
  ),
];

const GUARDRAILS = ['refusalsBeforeLock', 'crisisResource', 'modelRegions', 'exportRegions'];

export const advancedSections = (
  form: Form,
  announce: (announcement: string, focusId: string) => void,
): TemplateResult[] => [
  section('voice', 'Voice', voiceFields(form)),
  section('modules', 'Modules', moduleFields(form)),
  section('more', 'Everything else', [
    form.fold(
      OTHER_LINES.map((key) => `script.${key}`),
      'Script',
      scriptFields(form),
    ),
    form.fold(
      [...GUARDRAILS.map((key) => `guardrails.${key}`), 'prohibitedPhrases'],
      'Guardrails',
      guardrailFields(form),
    ),
    form.fold(['rules'], 'Rules', ruleRanking(form, announce)),
    form.fold(['modes'], 'Modes', modeFields(form)),
    form.fold(['variables'], 'Variables', variableFields(form)),
    form.fold(['tools'], 'A model’s actions', toolFields(form)),
    form.fold(['emotion'], 'Emotion bands', bandFields(form)),
    form.fold(['warmth'], 'Warmth tiers', tierFields(form)),
    form.fold(['translations'], 'Translations', translationFields(form)),
  ]),
];

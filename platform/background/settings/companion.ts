import { changedFields, ownPart } from '../../../core/companion/definition/changes.js';
import { companionOrFallback } from '../../../core/companion/definition/fallback.js';
import { parseCompanion } from '../../../core/companion/definition/parse.js';
import { FaultError } from '../../../core/faults.js';
import { toIso } from '../../../core/time.js';
import { addSavedChange, definitionInForce } from '../../storage/companion.js';
import { noteCompanionChanged } from '../../storage/session.js';
import { currentPolicy } from './policy.js';

export async function saveCompanion(definition: object, replacing?: object): Promise<void> {
  if ((await currentPolicy()).locksCompanion) throw new FaultError({ code: 'companion-locked' });
  const companion = parseCompanion(definition);
  const before = companionOrFallback(await definitionInForce());
  if (replacing && changedFields(companionOrFallback(replacing).companion, before.companion).length > 0)
    throw new FaultError({ code: 'companion-saved-elsewhere' });
  const fields = changedFields(before.companion, companion);
  if (fields.length === 0 && !before.problem) return;
  await addSavedChange({ savedAt: toIso(Date.now()), fields, definition: ownPart(companion) });
  await noteCompanionChanged();
}

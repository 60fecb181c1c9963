import type { Field, Sheet } from '@council/engine/view';
import { IconPlus } from '@tabler/icons-react';
import { useRef, useState, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { Button } from '@/ui/button';
import { Textarea } from '@/ui/fields';
import { FieldInput } from './field-input';
import { focusIn } from './focus';
import { BLANK_ROW, isRequired, type Rows, type SheetDraft } from './sheet-draft';
import { WordCount } from './word-count';

interface SheetFieldsProps {
  sheet: Sheet;
  draft: SheetDraft;
  edit: (changes: Partial<SheetDraft>) => void;
  /** What goes just before the sheet's own words. */
  lead: ReactNode;
  /** What follows the required fields. */
  children: ReactNode;
}

/** A sheet that demands no words is still there for something: its first field. */
function mainField({ speech, fields }: Sheet): Field | undefined {
  const demandsWords = fields
    .filter(isRequired)
    .some(({ cells }) => cells.some((cell) => cell.kind === 'text' && isRequired(cell)));
  return isRequired(speech) || demandsWords ? undefined : fields[0];
}

/** Rulings and calls come first, since the conclusion follows from them. */
const answersOthers = ({ shape }: Field) => shape === 'each';

/** What is required, and after it the rest, each a button until it is wanted. */
export function SheetFields({ sheet, draft, edit, lead, children }: SheetFieldsProps) {
  const { speech, fields } = sheet;
  const extras = useRef<HTMLDivElement>(null);
  const [wantsSpeech, setWantsSpeech] = useState(draft.speech !== '');
  const main = mainField(sheet);
  const isUpFront = (field: Field) => isRequired(field) || field === main;
  const isWanted = ({ name }: Field) => Object.keys(draft.fields[name] ?? {}).length > 0;
  const upFront = fields.filter(isUpFront);
  const optional = fields.filter((field) => !isUpFront(field));

  const setRows = ({ name }: Field, rows: Rows) =>
    edit({ fields: { ...draft.fields, [name]: rows } });
  const input = (field: Field) => (
    <FieldInput
      key={field.name}
      field={field}
      stored={draft.fields[field.name]}
      onChange={(rows) => setRows(field, rows)}
    />
  );
  function offer(name: string, label: string, unfold: () => void) {
    function onClick() {
      flushSync(unfold);
      focusIn(extras.current?.querySelector(`fieldset[name="${name}"]`));
    }
    return (
      <Button
        key={name}
        small
        className="h-auto! min-h-7 max-w-full whitespace-normal!"
        onClick={onClick}
      >
        <IconPlus /> <span className="sr-only">Add:</span> {label}
      </Button>
    );
  }

  const words = (
    <Textarea
      label={speech.label}
      name="speech"
      optional={!isRequired(speech)}
      rows={isRequired(speech) ? 4 : 2}
      placeholder={speech.hint}
      hint={speech.words && <WordCount text={draft.speech} limit={speech.words} />}
      value={draft.speech}
      onChange={({ target }) => edit({ speech: target.value })}
    />
  );
  const showsSpeech = !isRequired(speech) && (wantsSpeech || draft.speech !== '');
  const offers = [
    ...optional
      .filter((field) => !isWanted(field))
      .map((field) => offer(field.name, field.label, () => setRows(field, { 0: BLANK_ROW }))),
    ...(isRequired(speech) || showsSpeech
      ? []
      : [offer('speech', speech.label, () => setWantsSpeech(true))]),
  ];

  return (
    <>
      {upFront.filter(answersOthers).map(input)}
      {lead}
      {isRequired(speech) && words}
      {upFront.filter((field) => !answersOthers(field)).map(input)}
      {children}
      <div ref={extras} className="space-y-4 empty:hidden">
        {optional.filter(isWanted).map(input)}
        {showsSpeech && <fieldset name="speech">{words}</fieldset>}
        {offers.length > 0 && (
          <div>
            <p className="mb-1.5 text-soft">If you have more to say</p>
            <div className="flex flex-wrap gap-1.5">{offers}</div>
          </div>
        )}
      </div>
    </>
  );
}

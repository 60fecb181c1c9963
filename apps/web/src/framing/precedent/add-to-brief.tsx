import { briefLength, formatCount, LIMITS, paragraphs } from '@council/engine/view';
import { IconMinus, IconPlus } from '@tabler/icons-react';
import { Button } from '@/ui/button';
import type { FramingValue } from '../framing-value';

export interface Editing {
  framing: FramingValue;
  onChange: (framing: FramingValue) => void;
}

export function AddToBrief({ text, framing, onChange }: Editing & { text: string }) {
  const { brief } = framing;
  const at = brief.indexOf(text);
  if (at >= 0) {
    const rest = paragraphs(
      brief.slice(0, at).trimEnd(),
      brief.slice(at + text.length).trimStart(),
    );
    return (
      <Button small onClick={() => onChange({ ...framing, brief: rest })}>
        <IconMinus /> Remove from the brief
      </Button>
    );
  }

  const added = { ...framing, brief: paragraphs(brief.trimEnd(), text) };
  if (briefLength(added) > LIMITS.brief) {
    return (
      <p className="text-xs text-soft">
        Adding it would take the brief past its limit of {formatCount(LIMITS.brief)} characters.
      </p>
    );
  }
  return (
    <Button small onClick={() => onChange(added)}>
      <IconPlus /> Add to the brief
    </Button>
  );
}

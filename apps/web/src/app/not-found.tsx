import { ButtonLink } from '@/ui/button';
import { Doorway } from '@/ui/doorway';

export default function NotFound() {
  return (
    <Doorway title="There is no such page" lead="Check that the link is whole.">
      <ButtonLink href="/">Go to the start</ButtonLink>
    </Doorway>
  );
}

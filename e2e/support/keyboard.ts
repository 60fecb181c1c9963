import { expect, type Locator } from '@playwright/test';
import { Person } from './person';

const MAX_TABS = 60;

/** Someone with no pointer, who reaches every control with Tab and the arrow keys. */
export class KeyboardUser extends Person {
  async reach(control: Locator) {
    await expect(control).toBeEnabled();
    for (let tabs = 0; tabs < MAX_TABS; tabs++) {
      if (await control.evaluate((element) => element === document.activeElement)) return;
      await this.page.keyboard.press('Tab');
    }
    await expect(control, 'a control that Tab can reach').toBeFocused({ timeout: 1 });
  }

  override async press(name: string) {
    await this.reach(this.button(name));
    await this.page.keyboard.press('Enter');
  }

  override async fill(values: Record<string, string>) {
    for (const [label, value] of Object.entries(values)) {
      await this.reach(this.field(label));
      await this.page.keyboard.insertText(value);
    }
  }

  /** Tab stops at the first of a group of radio buttons, and the arrows do the rest. */
  override async choose(name: string) {
    const wanted = this.radio(name);
    const group = this.page.getByRole('group').filter({ has: wanted }).last();
    await this.reach(group.getByRole('radio').first());
    await this.page.keyboard.press('Space');
    for (let others = await group.getByRole('radio').count(); others > 1; others--) {
      if (!(await wanted.isChecked())) await this.page.keyboard.press('ArrowDown');
    }
    await expect(wanted).toBeChecked();
  }
}

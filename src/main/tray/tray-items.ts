import type { MenuItemConstructorOptions } from 'electron';

/** The groups that features add to the tray's menu. */
export class TrayItems {
  readonly #groups = new Map<string, MenuItemConstructorOptions[]>();
  #listener?: () => void;

  get groups() {
    return [...this.#groups.values()];
  }

  /** Replaces a group. With no items it is left out of the menu. */
  set(group: string, items: MenuItemConstructorOptions[]) {
    this.#groups.set(group, items);
    this.#listener?.();
  }

  onChange(listener: () => void) {
    this.#listener = listener;
  }
}

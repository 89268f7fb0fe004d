import {
  type BrowserWindow,
  type ContextMenuParams,
  Menu,
  type MenuItemConstructorOptions as Item,
  type WebContents,
  clipboard,
} from 'electron';
import { LINK_SCHEME } from '../links/parse-link.ts';
import { APP_ORIGIN, isAppUrl } from '../window/app-protocol.ts';
import { separated } from './items.ts';

/** There is no "Add to Dictionary": it would keep a word of someone's health outside their vault. */
function spellingItems(
  page: WebContents,
  { misspelledWord, dictionarySuggestions }: ContextMenuParams,
): Item[] {
  if (!misspelledWord) return [];
  if (dictionarySuggestions.length === 0) return [{ label: 'No Suggestions', enabled: false }];
  return dictionarySuggestions.map((word) => ({ label: word, click: () => page.replaceMisspelling(word) }));
}

function linkItems({ linkURL }: ContextMenuParams): Item[] {
  const address = isAppUrl(linkURL) ? linkURL.replace(APP_ORIGIN, `${LINK_SCHEME}://open`) : linkURL;
  return address ? [{ label: 'Copy Link', click: () => void clipboard.writeText(address) }] : [];
}

function editGroups({ isEditable, selectionText, editFlags }: ContextMenuParams): Item[][] {
  if (!isEditable) return selectionText ? [[{ role: 'copy' }]] : [];
  return [
    [
      { role: 'undo', enabled: editFlags.canUndo },
      { role: 'redo', enabled: editFlags.canRedo },
    ],
    [
      { role: 'cut', enabled: editFlags.canCut },
      { role: 'copy', enabled: editFlags.canCopy },
      { role: 'paste', enabled: editFlags.canPaste },
      { role: 'selectAll', enabled: editFlags.canSelectAll },
    ],
  ];
}

export function offerContextMenu(window: BrowserWindow) {
  const page = window.webContents;
  page.on('context-menu', (_event, target) => {
    const items = separated(spellingItems(page, target), linkItems(target), ...editGroups(target));
    if (items.length === 0) return;
    const { x, y, frame, menuSourceType } = target;
    Menu.buildFromTemplate(items).popup({
      window,
      x,
      y,
      frame: frame ?? undefined,
      sourceType: menuSourceType,
    });
  });
}

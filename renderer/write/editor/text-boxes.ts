/** The text box that has the focus, be it in the page or in the editor's search panel. */
export function focusedTextBox(): HTMLInputElement | null {
  const active = document.activeElement?.shadowRoot?.activeElement ?? document.activeElement;
  return active instanceof HTMLInputElement ? active : null;
}

/** The browser has one history for the whole page, and would undo typing wherever it was done. */
export function keepHistoryToTextBox(event: InputEvent): void {
  if (!event.inputType.startsWith('history') || event.composedPath()[0] === focusedTextBox())
    return;
  event.preventDefault();
  event.stopPropagation();
}

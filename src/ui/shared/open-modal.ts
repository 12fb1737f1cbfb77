/** Shows a dialog for as long as it is mounted. The browser gives the focus back only on `close()`, not on removal. */
export function openModal(dialog: HTMLDialogElement): () => void {
  const opener = document.activeElement;
  dialog.showModal();
  return () => queueMicrotask(() => opener instanceof HTMLElement && opener.focus({ preventScroll: true }));
}

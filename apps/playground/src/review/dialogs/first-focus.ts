/** A `ref` for the control that has the focus as its dialog opens. React's `autoFocus` acts before that. */
export const firstFocus = (control: HTMLElement | null) => control?.setAttribute('autofocus', '')

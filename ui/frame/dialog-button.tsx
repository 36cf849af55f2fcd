import { useEffect, useRef, useState, type ReactNode } from "react";

export interface DialogButtonProps {
  readonly label: string;
  readonly title?: string;
  readonly className?: string;
  /** Drawn afresh each time that the dialog opens. */
  readonly children: (close: () => void) => ReactNode;
}

/** A button, and the dialog that it opens. */
export function DialogButton({ label, title = label, className, children }: DialogButtonProps): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const [open, setOpen] = useState(false);
  const close = (): void => setOpen(false);
  useEffect(() => {
    if (open) dialog.current?.showModal();
  }, [open]);
  return (
    <>
      <button className={className} onClick={() => setOpen(true)}>
        {label}
      </button>
      {open && (
        <dialog
          ref={dialog}
          className="sheet"
          aria-label={title}
          onClose={(event) => event.target === dialog.current && close()}
        >
          <header>
            <h2>{title}</h2>
            <button onClick={close}>Close</button>
          </header>
          {children(close)}
        </dialog>
      )}
    </>
  );
}

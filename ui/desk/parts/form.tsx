import { useState, type ComponentProps, type ReactNode } from "react";

export function Field({ label, ...input }: ComponentProps<"input"> & { readonly label: string }): ReactNode {
  return (
    <label className="typed">
      {label}
      <input autoComplete="off" {...input} />
    </label>
  );
}

export function Tick({ label, ...input }: ComponentProps<"input"> & { readonly label: ReactNode }): ReactNode {
  return (
    <label className="tick">
      <input type="checkbox" {...input} />
      <span>{label}</span>
    </label>
  );
}

/** What has been typed into a form, by each input's name. */
export interface Typed {
  readonly text: (name: string) => string;
  /** Null if it is empty. */
  readonly number: (name: string) => number | null;
  readonly isTicked: (name: string) => boolean;
}

export function typedIn(form: HTMLFormElement): Typed {
  const data = new FormData(form);
  const text = (name: string): string => {
    const value = data.get(name);
    return typeof value === "string" ? value : "";
  };
  return {
    text,
    number: (name) => (text(name) === "" ? null : Number(text(name))),
    isTicked: (name) => data.has(name),
  };
}

export type FormProps = Omit<ComponentProps<"form">, "onSubmit"> & {
  /** It resolves to true if the form has done its work, and is to be emptied. */
  readonly onSend: (typed: Typed) => Promise<boolean>;
  readonly onDone?: () => void;
};

/** A form that is not sent again while it waits for an answer. */
export function Form({ onSend, onDone, ...props }: FormProps): ReactNode {
  const [isBusy, setBusy] = useState(false);
  const send = async (form: HTMLFormElement): Promise<void> => {
    setBusy(true);
    const isDone = await onSend(typedIn(form));
    setBusy(false);
    if (!isDone) return;
    if (onDone !== undefined) {
      onDone();
      return;
    }
    // A reset would show each list's first choice, while whoever controls the list still holds another.
    const chosen = [...form.querySelectorAll<HTMLSelectElement>("select:not([name])")].map(
      (list) => [list, list.value] as const,
    );
    form.reset();
    for (const [list, value] of chosen) list.value = value;
  };
  return (
    <form
      {...props}
      aria-busy={isBusy}
      onSubmit={(event) => {
        event.preventDefault();
        if (!isBusy) void send(event.currentTarget);
      }}
    />
  );
}

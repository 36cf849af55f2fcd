import { useState, type ReactNode } from "react";
import type { ProgramName } from "../../controller/messages/home.js";
import { DialogButton } from "../shared/dialog-button.js";
import { Wordmark } from "../shared/wordmark.js";
import { PageLoading } from "../shared/loading.js";
import { Backups, CopyProgress, DataChoice } from "./data-choices.js";
import { FieldArt } from "./field-art.js";
import { DeskChoice, PhonesChoice, RULEBOOK_CHOICES, RulesChoice } from "./play-choices.js";
import { PROGRAM_WORDS, ProgramCard } from "./program-card.js";
import { NOT_RUNNING, useHome, type HomeProps } from "./use-home.js";

const NAMES = Object.keys(PROGRAM_WORDS) as ProgramName[];

function Menus({ onQuit, ...home }: HomeProps & { readonly onQuit: () => void }): ReactNode {
  const { state, act } = home;
  const rulebook = RULEBOOK_CHOICES.find(([id]) => id !== null && id === state.rulebook)?.[1];
  const quit = async (): Promise<void> => {
    const running = NAMES.filter((name) => state.programs[name].status !== "stopped");
    const titles = running.map((name) => PROGRAM_WORDS[name].title).join(", ");
    const isSure = running.length === 0 || confirm(`Quit Buzzref? Games are saved. This stops: ${titles}.`);
    if (isSure && (await act({ type: "quit" }))) onQuit();
  };
  return (
    <nav className="buttons" aria-label="Choices">
      <DialogButton className="tag" title="Phones" label={`Phones: ${state.phonesMayJoin ? "on" : "off"}`}>
        {() => <PhonesChoice {...home} />}
      </DialogButton>
      <DialogButton className="tag" title="Rules" label={rulebook === undefined ? "Rules" : `Rules: ${rulebook}`}>
        {() => <RulesChoice {...home} />}
      </DialogButton>
      <DialogButton
        className="tag"
        title="Join a desk"
        label={state.desk === null ? "Join a desk" : `Desk: table ${state.desk.table}`}
      >
        {() => <DeskChoice {...home} />}
      </DialogButton>
      <DialogButton className="tag" label="Data">
        {() => <DataChoice {...home} />}
      </DialogButton>
      <DialogButton className="tag" label="Back up">
        {(close) => <Backups {...home} onRestored={close} />}
      </DialogButton>
      <button className="tag" onClick={() => void quit()}>
        Quit
      </button>
    </nav>
  );
}

function Programs(home: HomeProps): ReactNode {
  const first = home.state.last ?? "simulated";
  return (
    <main>
      <div>
        <FieldArt />
        <ProgramCard key={first} {...home} name={first} isFirst />
      </div>
      <div className="programs">
        {NAMES.filter((name) => name !== first).map((name) => (
          <ProgramCard key={name} {...home} name={name} />
        ))}
      </div>
      <p className="caption">Version {home.state.version}</p>
    </main>
  );
}

function Farewell(): ReactNode {
  return (
    <main className="lower-third">
      <div role="status">
        <h2>Buzzref has quit</h2>
        <p>Your games are saved. You can close this page.</p>
      </div>
    </main>
  );
}

function Page({ onQuit }: { readonly onQuit: () => void }): ReactNode {
  const { state, isLost, act } = useHome();
  const notices = isLost ? [NOT_RUNNING] : [state?.programs.table.alarm, state?.notice];
  return (
    <>
      <div className="notices" role="alert">
        {notices.map((notice) => notice && <p key={notice}>{notice}</p>)}
      </div>
      <div className="desk home" data-stale={isLost}>
        <header className="masthead desk-masthead">
          <Wordmark leadsHome={false} />
          {state !== null && <Menus state={state} act={act} onQuit={onQuit} />}
        </header>
        {state !== null && <CopyProgress state={state} />}
        {state === null ? <PageLoading /> : <Programs state={state} act={act} />}
      </div>
    </>
  );
}

export function HomePage(): ReactNode {
  const [hasQuit, setHasQuit] = useState(false);
  if (!hasQuit) return <Page onQuit={() => setHasQuit(true)} />;
  return (
    <div className="desk home">
      <header className="masthead desk-masthead">
        <Wordmark leadsHome={false} />
      </header>
      <Farewell />
    </div>
  );
}

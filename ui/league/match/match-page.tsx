import type { ReactNode } from "react";
import type { ShownLeagueMatch } from "../../../competition/league/overview.js";
import { matchPath, type MatchFile } from "../../../controller/messages/league.js";
import { COACHES } from "../../../rules/core/seats.js";
import { Panel } from "../../shared/panel.js";
import { useJson } from "../../shared/client/use-json.js";
import { Loading } from "../../shared/loading.js";
import { ownerIn, type LeagueProps } from "../league-props.js";
import { Squad } from "../parts/squad.js";
import { MatchCard } from "../season/match-card.js";
import { MatchBoxScore } from "./box-score.js";
import { Broadcast } from "./broadcast.js";
import { Playbooks } from "./playbooks.js";

function Published({ id }: { readonly id: string }): ReactNode {
  const { value: file, fault } = useJson<MatchFile>(matchPath(id));
  if (file === null) return <Loading fault={fault}>Fetching the replay…</Loading>;
  return (
    <>
      <Broadcast file={file} />
      <div className="columns">
        {COACHES.map((coach) => (
          <MatchBoxScore key={coach} file={file} coach={coach} />
        ))}
      </div>
      <Playbooks matchup={file.matchup} />
    </>
  );
}

function Proof({ match: { id, fingerprint, seal, seed } }: { readonly match: ShownLeagueMatch }): ReactNode {
  if (fingerprint === null) return null;
  const download = (
    <a className="button" href={matchPath(id)} download>
      Download the match
    </a>
  );
  return (
    <Panel title="Check it yourself" aside={seed !== null && download}>
      <dl className="digests">
        <dt>Fingerprint of the seed</dt>
        <dd>{fingerprint}</dd>
        <dt>Seal on the teams</dt>
        <dd>{seal}</dd>
        <dt>Seed</dt>
        <dd>{seed ?? "Secret until the result is published."}</dd>
      </dl>
      <p className="quiet">
        {seed === null
          ? "Keep the fingerprint and the seal. After the match, check its file with "
          : "To play it again on your own computer, run "}
        <code>buzzref league verify {id}.json</code>
      </p>
    </Panel>
  );
}

export function MatchPage({ match, ...props }: LeagueProps & { readonly match: ShownLeagueMatch }): ReactNode {
  return (
    <>
      {match.stage === "published" ? (
        <Published id={match.id} />
      ) : (
        <>
          <MatchCard {...props} match={match} isOwnPage />
          {COACHES.map((coach) => (
            <Squad key={coach} owner={ownerIn(props.league, match[coach])} locked={match.fives?.[coach]} />
          ))}
        </>
      )}
      <Proof match={match} />
    </>
  );
}

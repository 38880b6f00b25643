import type { ReactNode } from 'react';
import { sentence } from '../../../../game/sentence';
import type { TwoPlayersView } from '../../../../machine/api/two-players-view';
import type { Notice } from '../../../../machine/api/view';
import type { Heat } from '../../../board/heat';
import { PlayLayout } from '../../../layout/play-layout';
import { GameLog, ShotEntry } from '../../../play/game-log';
import { Placing } from '../../../play/placing/placing';
import { PromptBar } from '../../../play/prompt-bar';
import { useWitnessed } from '../../../play/use-witnessed';
import { useActions } from '../../../store/use-actions';
import { shownName, toElements } from '../../../text/language';
import { Advice } from '../coach';
import { PlacingGuide } from '../setup';
import { announcementsOf } from './announcements';
import { Boards } from './boards';
import { Curtain } from './curtain';
import { fireControlOf } from './fire-control';
import { Header } from './header';
import { headStartHeat, promptOf } from './prompt';
import { Result } from './result';
import { namesFor } from './seats';
import './two-players.css';

function HeadStartCard({ player, heat }: { player: string; heat: Heat | undefined }): ReactNode {
  return (
    <section className="coach head-start-card card panel">
      <h2 className="truncated">{toElements(sentence('two-players.coach', { player }))}</h2>
      <div className="small muted">
        {heat ? (
          <Advice heat={heat} />
        ) : (
          toElements(sentence('two-players.coach.waits', { player }))
        )}
      </div>
    </section>
  );
}

/** A match with both players at the screen: the parts of any match, with everyone named. */
export function TwoPlayers({
  match,
  notice,
}: {
  match: TwoPlayersView;
  notice?: Notice;
}): ReactNode {
  const { state, rules, number, names, turn, shots, coach } = match;
  const heat = headStartHeat(match);
  const fireControl = fireControlOf(match, useActions());
  const witnessed = useWitnessed(number, state === 'Over');
  const isBattle = state === 'Attacking' || state === 'Over';

  const boards = (
    <>
      {state === 'Curtain' && <Curtain key={turn} match={match} />}
      {state === 'Setup' && (
        <Placing rules={rules} fleet={match.fleet} savedFleet={undefined} owner={names[turn]}>
          <h2>{toElements(sentence('two-players.setup.title', namesFor(match)))}</h2>
          <PlacingGuide rules={rules} />
        </Placing>
      )}
      {isBattle && <Boards match={match} heat={heat} onFire={fireControl.fire} />}
    </>
  );
  const prompt = (
    // What was typed, replied and spoken while a fleet was placed leaves the page with that fleet.
    <PromptBar
      key={isBattle ? 'battle' : state + turn}
      view={match}
      announce={announcementsOf}
      prompt={promptOf(match)}
      fireControl={state === 'Curtain' ? undefined : fireControl}
      notice={notice}
    >
      {state === 'Over' && <Result match={match} ending={match.ending} witnessed={witnessed} />}
    </PromptBar>
  );
  const entries = shots.map((shot, index) => (
    <ShotEntry key={index} shooter={shownName(names[shot.by])} shot={shot} tone="good" />
  ));

  return (
    <div className="two-players" data-turn={turn}>
      <PlayLayout state={state} header={<Header match={match} />} boards={boards} prompt={prompt}>
        {coach && state === 'Attacking' && <HeadStartCard player={names[coach.seat]} heat={heat} />}
        <GameLog shots={entries} chat={undefined} unit="match" number={number} notice={notice} />
      </PlayLayout>
    </div>
  );
}

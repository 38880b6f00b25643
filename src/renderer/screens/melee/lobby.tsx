import { Bot, Check, Crosshair, Layers, Plus, Trophy, User, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { LEVELS } from '../../../game/computer/levels';
import type { Fleet } from '../../../game/fleet';
import { MAX_PLAYERS, MELEE_RULES } from '../../../game/melee/battle';
import type { MeleeView, MemberView } from '../../../machine/api/melee-view';
import { JoinInfoPanel } from '../../connect/join-info';
import { Placing } from '../../play/placing/placing';
import { useIsWebGuest } from '../../store/use-web-guest';
import { formatTags } from '../../text/format';
import { shownName, t } from '../../text/language';
import { levelLabel } from '../../text/rules';
import { IntentButton } from '../../ui/intent-button';
import './lobby.css';

function Member({ member, hasTotals }: { member: MemberView; hasTotals: boolean }): ReactNode {
  const { id, name, me, computer, connected, stage, total, removable } = member;
  const Icon = stage === 'ready' ? Check : computer ? Bot : User;
  const doing = connected ? t(`melee.stage.${stage}`) : t('melee.status.away');
  // A computer gets ready once the people are, so nobody ever waits for it.
  const tags = computer
    ? [t('melee.computer', { level: t(`level.${computer}`) })]
    : [...(me ? [t('race.tag.you')] : []), doing];
  return (
    <li className="row" data-ready={stage === 'ready' && connected}>
      <Icon />
      <span className="grow">
        <bdi className="truncated" title={shownName(name)}>
          {shownName(name)}
        </bdi>{' '}
        <span className="muted">{formatTags(tags)}</span>
      </span>
      {hasTotals && <strong title={t('melee.column.total')}>{total}</strong>}
      {removable && (
        <IntentButton
          intent={{ type: 'remove-computer', id }}
          className="quiet"
          aria-label={t('melee.remove', { player: name })}
        >
          <X />
        </IntentButton>
      )}
    </li>
  );
}

function AddComputer({ isFull }: { isFull: boolean }): ReactNode {
  if (useIsWebGuest()) return null;
  return (
    <div role="group" aria-label={t('melee.add-computer')} className="add-computer">
      <span className="label">{t('melee.add-computer')}</span>
      {LEVELS.map((level) => (
        <IntentButton
          key={level}
          intent={{ type: 'add-computer', level }}
          className="compact"
          aria-label={t('melee.add-level', { level: t(`level.${level}`) })}
          unavailable={isFull}
        >
          <Plus /> {levelLabel(level)}
        </IntentButton>
      ))}
    </div>
  );
}

/** Where ships are placed, while the players gather. */
export function Lobby({ melee, fleet }: { melee: MeleeView; fleet: Fleet }): ReactNode {
  const { state, members, savedFleet, invitation, link } = melee;
  const isFixed = state === 'Ready' || link.status === 'closed';
  const free = Math.max(0, MAX_PLAYERS - members.length);
  const hasTotals = members.some(({ total }) => total > 0);
  return (
    <Placing rules={MELEE_RULES} fleet={fleet} savedFleet={savedFleet} isReady={isFixed}>
      <div className="melee-lobby">
        <header className="row">
          <h2 className="grow">{t('melee.players')}</h2>
          <span className="small muted">
            {t('count-of', { count: members.length, total: MAX_PLAYERS })}
          </span>
        </header>
        <ul className="members" aria-label={t('melee.players')}>
          {members.map((member) => (
            <Member key={member.id} member={member} hasTotals={hasTotals} />
          ))}
          {Array.from({ length: free }, (_, seat) => (
            <li key={seat} className="free-seat" aria-hidden>
              {t('melee.free-seat')}
            </li>
          ))}
        </ul>
        <AddComputer isFull={free === 0} />
        {invitation && <JoinInfoPanel invitation={invitation} arrivals={members} />}
      </div>
    </Placing>
  );
}

const RULES = [
  ['pick', Crosshair],
  ['land', Layers],
  ['score', Trophy],
] as const;

export function RulesCard(): ReactNode {
  return (
    <ul className="melee-rules card panel stack" aria-label={t('rules.label')}>
      {RULES.map(([rule, Icon]) => (
        <li key={rule} className="row">
          <Icon /> {t(`melee.rule.${rule}`)}
        </li>
      ))}
    </ul>
  );
}

import type { ReactNode } from 'react';
import { inEnglish } from '../../../locales/english';
import type { LabelledAddress } from '../../machine/api/view';
import { CopyButton } from './copy-button';
import './address-list.css';

export function AddressList({ addresses }: { addresses: readonly LabelledAddress[] }): ReactNode {
  return (
    <ul className="address-list">
      {addresses.map(({ label, address }) => (
        <li key={address} className="row">
          <div className="grow">
            <div className="label">{inEnglish(label)}</div>
            <code className="truncated" title={address}>
              {address.split(/(?<=\/)/).map((part, index) => (
                <span key={index}>{part}</span>
              ))}
            </code>
          </div>
          <CopyButton text={address} what={inEnglish(label)} />
        </li>
      ))}
    </ul>
  );
}

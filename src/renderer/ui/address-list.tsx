import type { ReactNode } from 'react';
import type { LabelledAddress } from '../../machine/api/view';
import { toText } from '../text/language';
import { CopyButton } from './copy-button';
import './address-list.css';

export function AddressList({ addresses }: { addresses: readonly LabelledAddress[] }): ReactNode {
  return (
    <ul className="address-list">
      {addresses.map(({ label, address }) => (
        <li key={address} className="row">
          <div className="grow">
            <div className="label">{toText(label)}</div>
            <code translate="no" className="truncated" title={address}>
              {address.split(/(?<=\/)/).map((part, index) => (
                <span key={index}>{part}</span>
              ))}
            </code>
          </div>
          <CopyButton text={address} what={toText(label)} />
        </li>
      ))}
    </ul>
  );
}

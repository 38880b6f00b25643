import { memo, type ReactNode } from 'react';
import { renderSVG } from 'uqr';

/** In modules: the blank margin by which a camera finds the code. The standard asks for four. */
const QUIET_ZONE = 4;

/** Black on white in every theme, since not every camera reads a code in reverse. */
export const QrCode = memo(function QrCode(props: { text: string; label: string }): ReactNode {
  const svg = renderSVG(props.text, { border: QUIET_ZONE });
  return (
    <img
      className="qr-code"
      alt={props.label}
      src={`data:image/svg+xml,${encodeURIComponent(svg)}`}
    />
  );
});

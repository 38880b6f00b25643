import type { ReactNode } from 'react';
import { MenuLayout } from '../layout/menu-layout';

/** In browser mode the page can outlive the application behind it. */
export function Stopped(): ReactNode {
  return (
    <MenuLayout title="All stop" lead="A match in progress has been saved.">
      <p role="alert">
        Battleship has stopped. Start it again, and open the address that it prints.
      </p>
    </MenuLayout>
  );
}

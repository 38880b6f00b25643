import { ChevronDown } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import './select.css';

export function Select(props: ComponentProps<'select'>): ReactNode {
  return (
    <div className="select grow">
      <select {...props} />
      <ChevronDown />
    </div>
  );
}

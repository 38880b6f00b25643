import { add, at } from '../../src/game/vector';

/** Ridge regression, one sample at a time. */
export class LeastSquares {
  private readonly gram: Float64Array;
  private readonly moment: Float64Array;

  constructor(private readonly size: number) {
    this.gram = new Float64Array(size * size);
    this.moment = new Float64Array(size);
  }

  add(inputs: Float64Array, output: number): void {
    const { size, gram, moment } = this;
    for (let row = 0; row < size; row++) {
      const input = at(inputs, row);
      if (input === 0) continue;
      add(moment, row, input * output);
      for (let column = 0; column <= row; column++)
        add(gram, row * size + column, input * at(inputs, column));
    }
  }

  /** Makes the samples so far count for this share of what they did. */
  fade(share: number): void {
    for (const sums of [this.gram, this.moment]) sums.set(sums.map((value) => value * share));
  }

  /** By Gauss-Jordan elimination. Each diagonal grows by the share `ridge`, and by `floor`. */
  solve(ridge: number, floor: number): Float64Array {
    const { size, gram } = this;
    const rows = Array.from(this.moment, (moment, row) => {
      const cell = (_: unknown, column: number): number =>
        column === size ? moment : at(gram, Math.max(row, column) * size + Math.min(row, column));
      const line = Float64Array.from({ length: size + 1 }, cell);
      add(line, row, at(line, row) * ridge + floor);
      return line;
    });
    for (const [pivot, line] of rows.entries()) {
      for (const other of rows) {
        if (other === line) continue;
        const factor = at(other, pivot) / at(line, pivot);
        for (let column = pivot; column <= size; column++)
          add(other, column, -factor * at(line, column));
      }
    }
    return Float64Array.from(rows, (line, row) => at(line, size) / at(line, row));
  }
}

/** Reading and adding by index, for loops whose indices are in range by construction. */
export function at(vector: Float64Array, index: number): number {
  return vector[index] ?? 0;
}

export function add(vector: Float64Array, index: number, amount: number): void {
  vector[index] = at(vector, index) + amount;
}

export function largest(vector: Float64Array): number {
  let most = -Infinity;
  for (let index = 0; index < vector.length; index++) {
    if (at(vector, index) > most) most = at(vector, index);
  }
  return most;
}

export function sum(values: Iterable<number>): number {
  let total = 0;
  for (const value of values) total += value;
  return total;
}

export function dot(a: Float64Array, b: Float64Array): number {
  let total = 0;
  for (let index = 0; index < a.length; index++) total += at(a, index) * at(b, index);
  return total;
}

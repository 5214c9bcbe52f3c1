const small = new Intl.NumberFormat('en', { style: 'currency', currency: 'USD', maximumSignificantDigits: 3 });
const cents = new Intl.NumberFormat('en', { style: 'currency', currency: 'USD' });

/** In cents at least, and finer where a call costs a fraction of one. */
export function formatCost(cost: number): string {
  const [coarse, fine] = [cents.format(cost), small.format(cost)];
  return fine.length > coarse.length ? fine : coarse;
}

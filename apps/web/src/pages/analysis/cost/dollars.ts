const small = new Intl.NumberFormat('en', { style: 'currency', currency: 'USD', maximumSignificantDigits: 3 });
const cents = new Intl.NumberFormat('en', { style: 'currency', currency: 'USD' });

/** Formats dollars with two decimals, or with more if they are needed to show three significant digits. */
export function formatCost(cost: number): string {
  const [coarse, fine] = [cents.format(cost), small.format(cost)];
  return fine.length > coarse.length ? fine : coarse;
}

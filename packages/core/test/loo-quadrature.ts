// Leave-one-out densities of `y ~ x` by quadrature, written without any of the library's code.

/** The normal tail by Laplace's continued fraction far out, and by Marsaglia's (2004) series near the middle. */
function logNormalCdf(z) {
  const logDensity = (-z * z - Math.log(2 * Math.PI)) / 2;
  if (z > 3) return Math.log1p(-Math.exp(logNormalCdf(-z)));
  if (z < -3) {
    let fraction = -z;
    for (let k = 30; k > 0; k--) fraction = k / fraction - z;
    return logDensity - Math.log(fraction);
  }
  let sum = z;
  for (let term = z, k = 3; Math.abs(term) > 1e-12; k += 2) {
    term *= (z * z) / k;
    sum += term;
  }
  return Math.log(0.5 + sum * Math.exp(logDensity));
}

const logLikelihoods = {
  logit: (eta, y) => -Math.log1p(Math.exp(y ? -eta : eta)),
  probit: (eta, y) => logNormalCdf(y ? eta : -eta),
  cloglog: (eta, y) => (y ? Math.log(-Math.expm1(-Math.exp(eta))) : -Math.exp(eta)),
};

/** Under normal(0, `scale`) priors. The slopes are dense near zero, where an outlier pins them. */
export function looByQuadrature({ x, y }, link, scale) {
  const totals = x.map(() => 0);
  let whole = 0;
  for (let a = -3; a <= 3; a += 0.1) {
    for (let t = -4; t <= 6; t += 0.04) {
      const b = 0.05 * Math.sinh(t);
      const terms = x.map((value, i) => Math.max(-600, logLikelihoods[link](a + b * value, y[i])));
      const joint = terms.reduce(
        (sum, term) => sum + term,
        Math.log(Math.cosh(t)) - (a * a + b * b) / (2 * scale ** 2),
      );
      whole += Math.exp(joint);
      for (const [i, term] of terms.entries()) totals[i] += Math.exp(joint - term);
    }
  }
  return totals.map((total) => Math.log(whole / total));
}

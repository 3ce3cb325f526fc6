// The works that a report's methods may cite, under the names that it cites them by.
const works = {
  'Akaike 1974':
    'Akaike H (1974). A new look at the statistical model identification. IEEE Transactions on Automatic Control 19, 716-723.',
  'Binder 1983':
    'Binder DA (1983). On the variances of asymptotically normal estimators from complex surveys. International Statistical Review 51, 279-292.',
  'Casas et al. 2022':
    'Casas F, Sanz-Serna JM, Shaw L (2022). Split Hamiltonian Monte Carlo revisited. Statistics and Computing 32, 86.',
  'Cornish et al. 2019':
    'Cornish R, Vanetti P, Bouchard-Côté A, Deligiannidis G, Doucet A (2019). Scalable Metropolis-Hastings for exact Bayesian inference with large datasets. arXiv:1901.09881.',
  'Firth 1993': 'Firth D (1993). Bias reduction of maximum likelihood estimates. Biometrika 80, 27-38.',
  'Harrell 2015': 'Harrell FE (2015). Regression Modeling Strategies, 2nd edition. Springer.',
  'Heinze and Schemper 2002':
    'Heinze G, Schemper M (2002). A solution to the problem of separation in logistic regression. Statistics in Medicine 21, 2409-2419.',
  'Hoffman and Gelman 2014':
    'Hoffman MD, Gelman A (2014). The No-U-Turn sampler: adaptively setting path lengths in Hamiltonian Monte Carlo. Journal of Machine Learning Research 15, 1593-1623.',
  'Lewandowski et al. 2009':
    'Lewandowski D, Kurowicka D, Joe H (2009). Generating random correlation matrices based on vines and extended onion method. Journal of Multivariate Analysis 100, 1989-2001.',
  'Liu and Pierce 1994': 'Liu Q, Pierce DA (1994). A note on Gauss-Hermite quadrature. Biometrika 81, 624-629.',
  'Vehtari et al. 2017':
    'Vehtari A, Gelman A, Gabry J (2017). Practical Bayesian model evaluation using leave-one-out cross-validation and WAIC. Statistics and Computing 27, 1413-1432.',
  'Vehtari et al. 2021':
    'Vehtari A, Gelman A, Simpson D, Carpenter B, Bürkner PC (2021). Rank-normalization, folding, and localization: an improved R-hat for assessing convergence of MCMC. Bayesian Analysis 16, 667-718.',
  'Venzon and Moolgavkar 1988':
    'Venzon DJ, Moolgavkar SH (1988). A method for computing profile-likelihood-based confidence intervals. Applied Statistics 37, 87-94.',
  'Vickers and Elkin 2006':
    'Vickers AJ, Elkin EB (2006). Decision curve analysis: a novel method for evaluating prediction models. Medical Decision Making 26, 565-574.',
  'Yao et al. 2018':
    'Yao Y, Vehtari A, Simpson D, Gelman A (2018). Using stacking to average Bayesian predictive distributions. Bayesian Analysis 13, 917-1007.',
};

type Work = keyof typeof works;

export const cite = (...names: Work[]): string => `(${names.join('; ')})`;

/** The full reference of each work that a text cites, in alphabetical order. */
export const referencesIn = (text: string): string[] =>
  Object.entries(works).flatMap(([name, reference]) => (text.includes(name) ? [reference] : []));

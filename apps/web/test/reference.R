# Posterior means that the page's tests expect, by quadrature on a grid, under the default priors:
# normal(0, 2.5 / sd(x)) for slopes, and normal(0, 2.5) for the log-odds at the predictors' means.
posterior_mean <- function(formula, data, of) {
  mle <- glm(formula, binomial, data)
  x <- model.matrix(mle)
  z <- as.matrix(expand.grid(rep(list(seq(-6, 6, by = 1)), ncol(x))))
  beta <- sweep(z %*% chol(vcov(mle)), 2, coef(mle), "+")
  log_density <- apply(beta, 1, function(b) {
    sum(dbinom(mle$y, 1, plogis(x %*% b), log = TRUE)) + dnorm(sum(colMeans(x) * b), 0, 2.5, log = TRUE) +
      sum(dnorm(b[-1], 0, 2.5 / apply(x[, -1, drop = FALSE], 2, sd), log = TRUE))
  })
  weight <- exp(log_density - max(log_density))
  value <- apply(beta, 1, of)
  centre <- weighted.mean(value, weight)
  c(mean = centre, sd = sqrt(weighted.mean((value - centre)^2, weight)))
}

wells <- read.csv("../../../packages/core/test/data/wells.csv")
nes92 <- read.csv("../../../packages/core/test/data/nes92.csv")
print(rbind(
  dist100 = posterior_mean(switch ~ dist100, wells, function(b) b[2]),
  scenario = posterior_mean(switch ~ dist100 + arsenic, wells, function(b) plogis(sum(b * c(1, 1, 2)))),
  poorest = posterior_mean(rvote ~ income, nes92, function(b) plogis(sum(b)))
), digits = 5)

# Maximum likelihood: a rural woman in a typical district and in district 14, and a spline's deviance.
contraception <- read.csv("../../../packages/core/test/data/contraception.csv", stringsAsFactors = TRUE)
districts <- lme4::glmer(use ~ urban + (1 | district), contraception, binomial, nAGQ = 25)
print(plogis(lme4::fixef(districts)[[1]] + c(typical = 0, own = lme4::ranef(districts)$district["14", 1])))
birthwt <- read.csv("../../../packages/core/test/data/birthwt.csv")
print(deviance(glm(low ~ splines::ns(lwt, 3), binomial, birthwt)))
adjusted <- glm(low ~ smoke + splines::ns(lwt, 3), binomial, birthwt)
print(c(ratio = exp(coef(adjusted)[["smoke"]]), statistic = drop1(adjusted, test = "LRT")["smoke", "LRT"]))

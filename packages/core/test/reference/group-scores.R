# Writes group-scores.json: scores and tests of multilevel models. Run from this folder: Rscript group-scores.R
library(lme4)
cbpp <- read.csv("../data/cbpp.csv")
women <- read.csv("../data/contraception.csv", stringsAsFactors = TRUE)
control <- glmerControl("bobyqa", tolPwrss = 1e-12, optCtrl = list(rhoend = 1e-9))
exact <- function(formula, data) glmer(formula, data, binomial, nAGQ = 25, control = control)
log_score <- function(rows, p) sum(rows$incidence * log(p) + (rows$size - rows$incidence) * log(1 - p))

in_new_herd <- function(fit, rows) {
  eta <- drop(model.matrix(~ period, rows) %*% fixef(fit))
  sapply(eta, function(at) integrate(function(z) plogis(at + getME(fit, "theta") * z) * dnorm(z), -Inf, Inf)$value)
}
formula <- cbind(incidence, size - incidence) ~ period + (1 | herd)
by_herd <- sapply(split(cbpp, cbpp$herd), function(rows) log_score(rows, in_new_herd(exact(formula, cbpp[cbpp$herd != rows$herd[1], ]), rows)))

# The last period of herds 1 to 10, and all of the other herds, by a fit to the rest.
is_fitted <- cbpp$herd <= 10 & cbpp$period < 4
fit <- exact(formula, cbpp[is_fitted, ])
known <- cbpp[!is_fitted & cbpp$herd <= 10, ]
new <- cbpp[cbpp$herd > 10, ]
held_out <- log_score(known, predict(fit, known, type = "response")) + log_score(new, in_new_herd(fit, new))

# The posterior of an intercept, normal(0, 2.5), and an sd, exponential(1), on a grid, without each herd in turn.
herds <- aggregate(cbind(incidence, size) ~ herd, cbpp, sum)
grid <- expand.grid(intercept = seq(-4.5, 0.5, 0.025), sd = seq(0.01, 3.5, 0.02))
z <- seq(-7, 7, 0.1)
p <- plogis(grid$intercept + outer(grid$sd, z))
over_z <- function(values) drop(values %*% (dnorm(z) / sum(dnorm(z))))
log_lik <- mapply(function(yes, size) log(over_z(p^yes * (1 - p)^(size - yes))), herds$incidence, herds$size)
posterior_by_herd <- sapply(seq_len(nrow(herds)), function(k) {
  density <- rowSums(log_lik[, -k]) + dnorm(grid$intercept, 0, 2.5, log = TRUE) - grid$sd
  log_score(herds[k, ], weighted.mean(over_z(p), exp(density - max(density))))
})

# The same for single trials, of patients who differ widely. Each patient's events and trials are all that matters.
toenail <- read.csv("../data/toenail.csv")
patients <- with(toenail[toenail$patient <= 60, ], data.frame(yes = tapply(severe, patient, sum), size = c(table(patient))))
grid <- expand.grid(intercept = seq(-7, 1, 0.05), sd = seq(0.5, 8, 0.05))
z <- seq(-7, 7, 0.05)
p <- plogis(grid$intercept + outer(grid$sd, z))
chance <- function(yes, no) over_z(p^yes * (1 - p)^no)
chances <- mapply(chance, patients$yes, patients$size - patients$yes)
density <- rowSums(log(chances)) + dnorm(grid$intercept, 0, 2.5, log = TRUE) - grid$sd
by_trial <- sapply(seq_len(nrow(patients)), function(k) {
  counts <- c(patients$yes[k], patients$size[k] - patients$yes[k])
  without <- function(yes, no) -log(weighted.mean(chance(yes, no) / chances[, k], exp(density - max(density))))
  (if (counts[1] > 0) counts[1] * without(counts[1] - 1, counts[2]) else 0) +
    (if (counts[2] > 0) counts[2] * without(counts[1], counts[2] - 1) else 0)
})

laplace <- function(formula) glmmTMB::glmmTMB(formula, women, binomial)
models <- list(glm(use ~ urban + age, binomial, women), laplace(use ~ urban + age + (1 | district)),
               laplace(use ~ urban + age + (1 + urban | district)))
gains <- function(models) 2 * diff(sapply(models, logLik))
mixture <- function(statistic, df) (pchisq(statistic, df - 1, lower.tail = FALSE) + pchisq(statistic, df, lower.tail = FALSE)) / 2
by_quadrature <- gains(list(models[[1]], exact(use ~ urban + age + (1 | district), women)))

jsonlite::write_json(list(
  byHerd = sum(by_herd), heldOut = held_out, byTrial = sum(by_trial), posteriorByHerd = sum(posterior_by_herd),
  quadrature = list(statistic = by_quadrature, p = mixture(by_quadrature, 1)),
  laplace = list(aic = sapply(models, AIC), statistic = gains(models), p = mixture(gains(models), 1:2))
), "group-scores.json", auto_unbox = TRUE, digits = I(10))

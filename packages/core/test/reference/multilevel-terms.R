# Writes multilevel-terms.json: maxima by Laplace's method for other links and kinds of term, from glmmTMB, and profile
# limits from lme4. Run from this folder: Rscript multilevel-terms.R
read <- function(file) {
  data <- read.csv(file.path("../data", file), stringsAsFactors = TRUE)
  for (name in intersect(c("use", "yes"), names(data))) if (is.factor(data[[name]])) data[[name]] <- as.integer(data[[name]]) - 1L
  data
}

laplace <- function(file, formula, link = "logit") {
  fit <- glmmTMB::glmmTMB(as.formula(formula), read(file), binomial(link))
  table <- coef(summary(fit))$cond
  effects <- as.data.frame(glmmTMB::ranef(fit))
  first <- effects[effects$grpvar == tail(effects$grpvar, 1) & effects$grp %in% c("1", "2", "3"), ]
  list(data = file, formula = formula, link = link, estimates = unname(table[, 1]), errors = unname(table[, 2]),
       sds = sort(unname(unlist(lapply(glmmTMB::VarCorr(fit)$cond, attr, "stddev")))), aic = AIC(fit),
       effects = data.frame(group = first$grpvar, level = as.character(first$grp), estimate = first$condval, se = first$condsd))
}

# confint() interpolates a correlation's profile along straight lines, so limits are found as roots of lme4's deviance.
profile <- function(file, formula) {
  control <- lme4::glmerControl("bobyqa", tolPwrss = 1e-11)
  fit <- lme4::glmer(as.formula(formula), read(file), binomial, control = control)
  deviance <- lme4::glmer(as.formula(formula), read(file), binomial, control = control, devFunOnly = TRUE)
  variation <- as.data.frame(lme4::VarCorr(fit))$sdcor
  own <- seq_along(variation)
  root <- function(v) if (length(v) == 1) v else c(v[1], v[2] * v[3], v[2] * sqrt(1 - v[3]^2))
  best <- c(variation, lme4::fixef(fit))
  bound <- ifelse(seq_along(best) == 3 & length(own) == 3, 0.9999, Inf)
  excess <- function(j, value) {
    held <- function(rest) { all <- append(rest, value, j - 1); deviance(c(root(all[own]), all[-own])) }
    nlminb(best[-j], held, lower = -bound[-j], upper = bound[-j])$objective + 2 * c(logLik(fit)) - qchisq(0.95, 1)
  }
  limit <- function(j, end) uniroot(function(value) excess(j, value), sort(c(best[j], end)), tol = 1e-5)$root
  limits <- t(sapply(own, function(j) sapply(if (j == 3) c(-0.999, 0) else c(0.2, 1.5), limit, j = j)))
  list(data = file, formula = formula, limits = limits)
}

herds <- "cbind(incidence, size - incidence) ~ factor(period) + (1 | herd)"
jsonlite::write_json(list(
  maxima = list(
    laplace("cbpp.csv", herds),
    laplace("cbpp.csv", herds, "probit"),
    laplace("cbpp.csv", "cbind(incidence, size - incidence) ~ offset(log(size)) + period + (1 | herd)", "cloglog"),
    laplace("cbpp.csv", "cbind(incidence, size - incidence) ~ factor(period) + (1 | herd/period)"),
    laplace("contraception.csv", "use ~ urban + livch + (1 | district) + (0 + livch | district)", "probit"),
    laplace("contraception.csv", "use ~ urban + age + (1 + urban | district)", "cloglog")),
  profiles = list(profile("cbpp.csv", herds), profile("contraception.csv", "use ~ urban + age + (1 + urban | district)"))
), "multilevel-terms.json", auto_unbox = TRUE, digits = 8)

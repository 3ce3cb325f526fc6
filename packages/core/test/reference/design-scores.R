# Writes design-scores.json: scores under a survey design. Run from this folder: Rscript design-scores.R
suppressMessages(library(survey))
data <- read.csv("../data/nhanes.csv", stringsAsFactors = TRUE)
formula <- HI_CHOL ~ factor(race) + agecat
tight <- list(epsilon = 1e-14, maxit = 100)
weighted_fit <- function(rows, model = formula) {
  rows$w <- rows$WTMEC2YR / mean(rows$WTMEC2YR)
  do.call(glm, list(model, quasibinomial, rows, weights = quote(w), control = tight))
}
design_of <- function(data) svydesign(~SDMVPSU, strata = ~SDMVSTRA, weights = ~WTMEC2YR, nest = TRUE, data = data)
log_density <- function(y, eta) plogis((2 * y - 1) * eta, log.p = TRUE)
total <- function(name, plan) {
  mean <- svymean(reformulate(name), plan)
  list(total = nrow(plan) * unname(coef(mean)), se = nrow(plan) * c(SE(mean)))
}
limits <- function(estimate, se, plan) list(estimate = estimate, lower = estimate - qt(0.975, degf(plan)) * se, upper = estimate + qt(0.975, degf(plan)) * se)

# A fit to the men, scored on the women.
is_known <- !is.na(data$HI_CHOL)
men <- weighted_fit(data[is_known & data$RIAGENDR == 1, ])
data$eta <- round(predict(men, data), 10)
data$score <- log_density(data$HI_CHOL, data$eta)
data$baseline <- log_density(data$HI_CHOL, qlogis(weighted.mean(men$y, men$prior.weights)))
women <- subset(design_of(data), !is.na(HI_CHOL) & RIAGENDR == 2)
area <- function(w, rows) {
  yes <- tapply(w * rows$HI_CHOL, rows$eta, sum)
  no <- tapply(w * (1 - rows$HI_CHOL), rows$eta, sum)
  sum(yes * (cumsum(no) - no / 2)) / (sum(yes) * sum(no))
}
auc <- withReplicates(as.svrepdesign(women, "JKn"), area)
calibration <- function(model, j) {
  fit <- svyglm(model, women, family = quasibinomial, control = tight)
  limits(coef(fit)[[j]], SE(fit)[[j]], women)
}
held_out <- list(
  logScore = total("score", women), interceptOnly = total("baseline", women)$total, df = degf(women),
  auc = limits(c(coef(auc)), c(SE(auc)), women),
  slope = calibration(HI_CHOL ~ eta, 2), intercept = calibration(HI_CHOL ~ offset(eta), 1),
  sensitivity = coef(svymean(~ as.numeric(plogis(eta) >= 0.12), subset(women, HI_CHOL == 1)))[[1]])

# Each cluster by a fit to the others, under two models.
cluster <- paste(data$SDMVSTRA, data$SDMVPSU)
left_out <- function(model) unsplit(lapply(split(data, cluster), function(rows) {
  others <- data[is_known & cluster != paste(rows$SDMVSTRA[1], rows$SDMVPSU[1]), ]
  log_density(rows$HI_CHOL, predict(weighted_fit(others, model), rows))
}), cluster)
data$both <- left_out(formula)
data$gap <- left_out(HI_CHOL ~ factor(race)) - data$both
known <- subset(design_of(data), !is.na(HI_CHOL))

whole <- weighted_fit(data[is_known, ])
jsonlite::write_json(list(
  heldOut = held_out, byCluster = total("both", known), gap = total("gap", known),
  cook = unname(head(cooks.distance(whole, dispersion = 1), 20))
), "design-scores.json", auto_unbox = TRUE, digits = I(10))

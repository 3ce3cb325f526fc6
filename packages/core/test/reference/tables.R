# Crude and adjusted odds ratios, curves and tests of non-linearity, each from fits of its own.
library(jsonlite); library(splines); library(survey); library(logistf); library(lme4)
read <- function(file) read.csv(file.path("../data", file))
birthwt <- read("birthwt.csv"); wells <- read("wells.csv"); nhanes <- read("nhanes.csv")
contraception <- read("contraception.csv")
tight <- list(epsilon = 1e-13, maxit = 100)
logit <- function(formula, data) glm(as.formula(formula), binomial, data, control = tight)

# The profile limits and test of weights'b, by making it a coefficient and holding that in an offset.
profiled <- function(fit, weights) {
  x <- model.matrix(fit)
  own <- x %*% weights / sum(weights^2)
  rest <- x %*% MASS::Null(weights)
  rise <- function(value) glm.fit(rest, fit$y, offset = own * value, family = binomial(), control = tight)$deviance - deviance(fit)
  estimate <- sum(weights * coef(fit))
  se <- sqrt(drop(weights %*% vcov(fit) %*% weights))
  limit <- function(side) uniroot(function(v) rise(v) - qchisq(0.95, 1), sort(estimate + side * c(0, 4) * se), tol = 1e-10)$root
  list(estimate = exp(estimate), lower = exp(limit(-1)), upper = exp(limit(1)), p = pchisq(rise(0), 1, lower.tail = FALSE))
}
each_slope <- function(fit) lapply(seq_along(coef(fit))[-1], function(j) profiled(fit, as.numeric(seq_along(coef(fit)) == j)))
wald <- function(b, se, df = Inf) unname(Map(function(b, se) list(
  estimate = exp(b), lower = exp(b - qt(0.975, df) * se), upper = exp(b + qt(0.975, df) * se), p = 2 * pt(-abs(b / se), df)), b, se))

# `fit` takes a formula, `ratios` a fit, and `test` a fit, a term and a way to fit without that term.
table_case <- function(data, outcome, terms, options, fit, ratios, test, extra = NULL) {
  on <- function(some) fit(paste(outcome, "~", paste(c(1, some, extra), collapse = " + ")))
  whole <- on(terms)
  crude <- lapply(terms, on)
  list(data = data, formula = paste(outcome, "~", paste(c(terms, extra), collapse = " + ")), options = options,
       adjusted = ratios(whole), crude = do.call(c, lapply(crude, ratios)),
       adjustedP = unname(sapply(terms, function(term) test(whole, term, function() on(setdiff(terms, term))))),
       crudeP = unlist(Map(function(one, term) test(one, term, function() on(NULL)), crude, terms)))
}
nested <- function(fit, term, without) pchisq(2 * c(logLik(fit) - logLik(without())), attr(logLik(fit), "df") - attr(logLik(without()), "df"), lower.tail = FALSE)
risks <- c("age", "race", "smoke", "factor(pmin(ftv, 2))")
firth <- logistf.control(maxit = 500, lconv = 1e-10, gconv = 1e-10, xconv = 1e-10)
design <- svydesign(~SDMVPSU, strata = ~SDMVSTRA, weights = ~WTMEC2YR, nest = TRUE, data = nhanes)
sampled <- list(samplingWeights = "WTMEC2YR", cluster = "SDMVPSU", strata = "SDMVSTRA")
survey_fit <- function(formula, design) svyglm(as.formula(formula), design, family = quasibinomial, control = tight)
mixed <- function(formula) glmer(as.formula(formula), contraception, binomial, nAGQ = 15, control = glmerControl("bobyqa"))
contraception$use <- as.integer(factor(contraception$use)) - 1
tables <- list(
  table_case("birthwt.csv", "low", risks, list(method = "mle"), function(f) logit(f, birthwt), each_slope, nested),
  table_case("birthwt.csv", "low", risks[1:3], list(method = "firth"),
    function(f) logistf(as.formula(f), birthwt, control = firth, plcontrol = logistpl.control(maxit = 500, lconv = 1e-9, xconv = 1e-9)),
    function(fit) unname(Map(function(b, l, u, p) list(estimate = exp(b), lower = exp(l), upper = exp(u), p = p), coef(fit), fit$ci.lower, fit$ci.upper, fit$prob))[-1],
    function(fit, term, without) logistftest(fit, test = which(startsWith(names(coef(fit)), term)), control = firth)$prob),
  table_case("nhanes.csv", "HI_CHOL", c("factor(race)", "agecat", "RIAGENDR"), sampled, function(f) survey_fit(f, design),
    function(fit) wald(coef(fit), SE(fit), fit$df.residual)[-1], function(fit, term, without) c(regTermTest(fit, term)$p)),
  table_case("contraception.csv", "use", c("age", "urban", "livch"), list(method = "mle"), mixed,
    function(fit) wald(fixef(fit), sqrt(diag(vcov(fit))))[-1], nested, "(1 | district)")
)

design_rows <- function(fit, rows) model.matrix(delete.response(terms(fit)), rows, xlev = fit$xlevels)
# Each of `ratios` has some rows, and the sign that each takes in the difference.
curve_case <- function(data, formula, straight, reference, ratios) {
  fit <- logit(formula, read(data))
  test <- anova(logit(straight, read(data)), fit, test = "LRT")
  weigh <- function(one) c(profiled(fit, drop(one$signs %*% design_rows(fit, one$rows))), name = one$name)
  list(data = data, formula = formula, reference = reference, statistic = test$Deviance[2], df = test$Df[2], ratios = lapply(ratios, weigh))
}
pair <- function(name, ...) list(name = name, rows = data.frame(...), signs = c(1, -1))
curves <- list(
  curve_case("wells.csv", "switch ~ ns(arsenic, df = 4) + dist100", "switch ~ arsenic + dist100", list(arsenic = 1),
    list(pair("arsenic[2.2 vs 1]", arsenic = c(2.2, 1), dist100 = 0), pair("dist100", arsenic = 1, dist100 = c(1, 0)))),
  curve_case("wells.csv", "switch ~ bs(log(arsenic), df = 5)", "switch ~ log(arsenic)", list(arsenic = 1),
    list(pair("arsenic[2.2 vs 1]", arsenic = c(2.2, 1)))),
  curve_case("birthwt.csv", "low ~ poly(age, 3) * smoke", "low ~ age * smoke", list(age = 25), list(
    pair("age[19 vs 25]", age = c(19, 25), smoke = 0), pair("smoke", age = 25, smoke = c(1, 0)),
    list(name = "age[19 vs 25]:smoke", rows = data.frame(age = c(19, 25), smoke = c(1, 1, 0, 0)), signs = c(1, -1, -1, 1)))),
  curve_case("birthwt.csv", "low ~ age + I(age^2) + I(age^2):smoke", "low ~ age", list(age = 25),
    list(pair("age[19 vs 25]", age = c(19, 25), smoke = 0))),
  curve_case("birthwt.csv", "low ~ race / ns(age, 2)", "low ~ race / age", list(age = 25), list(
    pair("race[white]", race = c("white", "black"), age = 25), pair("race[black]:age[19 vs 25]", race = "black", age = c(19, 25)),
    pair("race[other]:age[19 vs 25]", race = "other", age = c(19, 25)))),
  curve_case("wells.csv", "switch ~ ns(arsenic, 2) * ns(educ, 2)", "switch ~ arsenic * ns(educ, 2)", list(arsenic = 1, educ = 6),
    list(pair("arsenic[2.2 vs 1]", arsenic = c(2.2, 1), educ = 6)))
)

# A truncated-power basis has the line as a column of its own, so that the rest can be tested by name.
knots <- c(16, 21, 25, 32)
birthwt$bends <- Hmisc::rcspline.eval(birthwt$age, knots)
spline <- "low ~ ns(age, knots = c(21, 25), Boundary.knots = c(16, 32)) + smoke"
robust <- regTermTest(survey_fit("low ~ age + bends + smoke", svydesign(~1, weights = ~1, data = birthwt)), "bends")
penalised <- logistftest(logistf(low ~ age + bends + smoke, birthwt, control = firth), test = 3:4, control = firth)
bends <- list(
  list(data = "birthwt.csv", formula = spline, options = list(robust = TRUE), p = c(robust$p)),
  list(data = "birthwt.csv", formula = spline, options = list(method = "firth"), p = penalised$prob),
  list(data = "contraception.csv", formula = "use ~ bs(age, 4) + (1 | district)", options = list(method = "mle"),
       p = nested(mixed("use ~ bs(age, 4) + (1 | district)"), NULL, function() mixed("use ~ age + (1 | district)")))
)
write_json(list(tables = tables, curves = curves, bends = bends), "tables.json", auto_unbox = TRUE, digits = I(9))

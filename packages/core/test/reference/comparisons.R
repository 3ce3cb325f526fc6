# Writes comparisons.json: average comparisons and predictions by marginaleffects, for plain fits and survey designs,
# and a multilevel model's predictions by glmmTMB. Run it in this directory.
library(marginaleffects)
options(marginaleffects_numDeriv = list(method = "Richardson"))
read <- function(file) read.csv(file.path("../data", file), stringsAsFactors = TRUE)
tight <- list(epsilon = 1e-14, maxit = 100)
# avg_comparisons averages first. Naming "differenceavg" itself would make version 0.25 merge rows and lose weights.
rules <- c(difference = "difference", "risk-ratio" = "lnratio", "odds-ratio" = "lnor")

# `change` is one step, or two values. Ratios stay on the log scale.
compare <- function(fit, data, term, change, measure = "difference", within = NULL, ...) {
  run <- function(hypothesis) {
    found <- avg_comparisons(fit, variables = setNames(list(change), term), comparison = rules[[measure]], newdata = data,
                             by = if (is.null(within)) TRUE else within, hypothesis = hypothesis, ...)
    data.frame(estimate = found$estimate, se = found$std.error, lower = found$conf.low, upper = found$conf.high)
  }
  c(list(term = term, change = change, measure = measure, effects = run(NULL)),
    if (!is.null(within)) list(within = within, differences = run(rbind(-1, diag(length(unique(data[[within]])) - 1)))))
}

plain <- function(file, formula, link, ...) {
  data <- read(file)
  fit <- glm(as.formula(formula), binomial(link), data, control = tight)
  c(list(data = file, formula = formula, options = list(link = link)), compare(fit, data, ...))
}

# marginaleffects 0.25 fails to number the predictions of a svyglm.
assignInNamespace("get_predict.svyglm", function(model, newdata, type = "response", ...)
  data.frame(rowid = seq_len(nrow(newdata)), estimate = as.numeric(predict(model, newdata, type = type, se.fit = FALSE))),
  "marginaleffects")

designed <- function(file, formula, weights, cluster, strata, cases, average_by) {
  data <- read(file)
  design <- survey::svydesign(reformulate(if (is.null(cluster)) "1" else cluster), strata = reformulate(strata),
                              weights = reformulate(weights), data = data, nest = TRUE)
  fit <- survey::svyglm(as.formula(formula), design, family = quasibinomial, control = tight)
  used <- data[complete.cases(data[all.vars(as.formula(formula))]), ]
  about <- list(data = file, formula = formula,
                options = Filter(Negate(is.null), list(samplingWeights = weights, cluster = cluster, strata = strata)))
  averages <- avg_predictions(fit, newdata = used, by = average_by, wts = weights)
  list(comparisons = lapply(cases, function(case)
         c(about, do.call(compare, c(list(fit, used), case, list(wts = weights, df = df.residual(fit)))))),
       averages = c(about, list(within = average_by, estimate = averages$estimate, se = averages$std.error)))
}
designs <- list(
  designed("nhanes.csv", "HI_CHOL ~ agecat + RIAGENDR", "WTMEC2YR", "SDMVPSU", "SDMVSTRA", list(
    list("RIAGENDR", c(1, 2)), list("RIAGENDR", c(1, 2), "risk-ratio")), "RIAGENDR"),
  designed("apistrat.csv", "sch.wide ~ meals * stype + ell", "pw", NULL, "stype", list(
    list("meals", 10), list("ell", c(0, 50), "odds-ratio"), list("meals", 10, "difference", "stype")), "stype"))

# glmmTMB's standard errors count the uncertainty of the groups' effects as well as that of the parameters.
grouped <- function(formula) {
  data <- read("contraception.csv")
  fit <- glmmTMB::glmmTMB(as.formula(formula), data, binomial)
  rows <- data[c(1, 130, 140, 900, 1934), ]
  at <- function(...) with(predict(fit, rows, se.fit = TRUE, ...), data.frame(estimate = fit, se = se.fit))
  list(formula = formula, rows = rows, own = at(), typical = at(re.form = NA),
       covariance = unclass(glmmTMB::VarCorr(fit)$cond$district)[, , drop = FALSE])
}

jsonlite::write_json(list(
  plain = list(
    plain("wells.csv", "switch ~ dist100 + log(arsenic)", "logit", "arsenic", 1),
    plain("wells.csv", "switch ~ dist100 + arsenic + educ", "logit", "dist100", c(0, 1)),
    plain("wells.csv", "switch ~ dist100 * arsenic + poly(educ, 2)", "cloglog", "dist100", 1, "risk-ratio", "assoc"),
    plain("birthwt.csv", "low ~ lwt + race + smoke", "logit", "smoke", c(0, 1), "risk-ratio"),
    plain("birthwt.csv", "low ~ lwt + race + smoke", "probit", "smoke", c(0, 1), "odds-ratio"),
    plain("birthwt.csv", "low ~ lwt + race * smoke", "logit", "smoke", c(0, 1), "difference", "race")),
  designed = unlist(lapply(designs, `[[`, "comparisons"), recursive = FALSE),
  averages = lapply(designs, `[[`, "averages"),
  grouped = lapply(c("use ~ urban + age + (1 | district)", "use ~ urban + age + (1 + urban | district)",
                     "use ~ urban + age + (1 | district) + (1 | livch)"), grouped)
), "comparisons.json", auto_unbox = TRUE, digits = I(10))

# Writes designs.json: fits and tests under survey designs, from survey and car, and tests of terms, from car, logistf and lme4.
# Run from this folder: Rscript designs.R
suppressMessages(library(survey))
library(splines)
tight <- list(epsilon = 1e-14, maxit = 100)
read_data <- function(file) read.csv(file.path("../data", file), stringsAsFactors = TRUE)

design_case <- function(file, formula, design, link = "logit", where = NULL) {
  data <- read_data(file)
  column <- function(name, absent = NULL) if (is.null(design[[name]])) absent else reformulate(design[[name]])
  plan <- svydesign(column("cluster", ~1), strata = column("strata"), nest = TRUE, data = data,
                    weights = column("samplingWeights", rep(1, nrow(data))))
  if (!is.null(where)) plan <- plan[eval(str2lang(where), data), ]
  fit <- do.call(svyglm, list(as.formula(formula), plan, family = quasibinomial(link), control = tight))
  tests <- car::Anova(fit, test.statistic = "F")
  tests <- tests[rownames(tests) != "Residuals", ]
  list(data = file, formula = formula, options = c(design, link = link, where = where), df = fit$df.residual,
       coefficients = data.frame(estimate = coef(fit), se = SE(fit), p = coef(summary(fit))[, 4],
                                 lower = confint(fit)[, 1], upper = confint(fit)[, 2], row.names = NULL),
       tests = data.frame(term = rownames(tests), statistic = tests$F, df = tests$Df, p = tests[["Pr(>F)"]]))
}

ratio_case <- function(file, formula, link = "logit") {
  tests <- car::Anova(do.call(glm, list(as.formula(formula), binomial(link), read_data(file), control = tight)))
  list(data = file, formula = formula, link = link,
       tests = data.frame(term = rownames(tests), statistic = tests[[1]], df = tests[[2]], p = tests[[3]]))
}

firth_case <- function(file, formula) {
  data <- read_data(file)
  exact <- logistf::logistf.control(maxit = 1000, lconv = 1e-10, gconv = 1e-10, xconv = 1e-10)
  fit <- do.call(logistf::logistf, list(as.formula(formula), data, control = exact))
  tests <- drop1(fit, data = data)
  list(data = file, formula = formula, coefficientP = unname(fit$prob),
       tests = data.frame(term = rownames(tests), statistic = unname(tests[, 1]), df = unname(tests[, 2]), p = unname(tests[, 3])))
}

groups_case <- function(file, terms, groups) {
  data <- read_data(file)
  height <- function(kept) logLik(lme4::glmer(reformulate(c(kept, groups), "severe"), data, binomial, nAGQ = 100))
  list(data = file, formula = paste("severe ~", paste(c(terms, groups), collapse = " + ")),
       statistics = vapply(terms, function(term) 2 * (height(terms) - height(setdiff(terms, term))), 0, USE.NAMES = FALSE))
}

nhanes <- list(samplingWeights = "WTMEC2YR", cluster = "SDMVPSU", strata = "SDMVSTRA")
jsonlite::write_json(list(
  designs = list(
    design_case("nhanes.csv", "HI_CHOL ~ factor(race) + agecat + factor(RIAGENDR)", nhanes),
    design_case("nhanes.csv", "HI_CHOL ~ factor(RIAGENDR)", nhanes, where = "race == 4"),
    design_case("apistrat.csv", "sch.wide ~ ell + meals + mobility", list(samplingWeights = "pw", strata = "stype")),
    design_case("toenail.csv", "severe ~ treatment * time", list(cluster = "patient")),
    design_case("birthwt.csv", "low ~ lwt + smoke", list(robust = TRUE)),
    design_case("nhanes.csv", "HI_CHOL ~ factor(race) + agecat * factor(RIAGENDR)", nhanes),
    design_case("nhanes.csv", "HI_CHOL ~ factor(race) + factor(RIAGENDR)", nhanes, "cloglog", "SDMVSTRA != 80 | SDMVPSU == 1"),
    design_case("apistrat.csv", "sch.wide ~ ell * meals + stype", list(samplingWeights = "pw", strata = "stype"), "probit", "mobility < 25"),
    design_case("apistrat.csv", "sch.wide ~ ell + meals", list(samplingWeights = "pw", cluster = "dnum")),
    design_case("birthwt.csv", "low ~ lwt + race * smoke", list(robust = TRUE), where = "age > 20"),
    design_case("menarche.csv", "cbind(Menarche, Total - Menarche) ~ Age + I(Age^2)", list(robust = TRUE))
  ),
  totalSe = SE(svytotal(~race, svydesign(~SDMVPSU, strata = ~SDMVSTRA, weights = ~WTMEC2YR, nest = TRUE, data = read_data("nhanes.csv"))))[[1]],
  ratios = list(ratio_case("birthwt.csv", "low ~ age + lwt + race * smoke"),
                ratio_case("wells.csv", "switch ~ dist100 * educ + ns(arsenic, df = 3)"),
                ratio_case("birthwt.csv", "low ~ race / lwt + smoke * ui * age", "probit"),
                ratio_case("menarche.csv", "cbind(Menarche, Total - Menarche) ~ I(Age^2) + offset(Age / 4)", "cloglog")),
  firth = list(firth_case("endometrial.csv", "HG ~ NV + PI + EH"), firth_case("birthwt.csv", "low ~ lwt + race + smoke")),
  groups = groups_case("toenail.csv", c("treatment", "time"), "(1 | patient)"),
  student = with(expand.grid(df = c(1, 2, 9, 200, 1e6), t = c(0.01, 1, 2, 30)), data.frame(df, t, tails = 2 * pt(-t, df), critical = qt(0.995, df))),
  fisher = with(expand.grid(df = c(1, 3, 40), denominator = c(2, 17, 1e5), f = c(0.2, 1, 9)),
                data.frame(df, denominator, f, tail = pf(f, df, denominator, lower.tail = FALSE)))
), "designs.json", auto_unbox = TRUE, digits = I(10))

# Writes splines.json: spline bases from splines and Hmisc, and fits that use them. Run from this folder.
library(jsonlite)
library(splines)
set.seed(2)
rcs <- function(x, k = 5) {
  if (length(k) == 1) Hmisc::rcspline.eval(x, nk = k, inclx = TRUE) else Hmisc::rcspline.eval(x, knots = k, inclx = TRUE)
}
samples <- list(
  skewed = round(rexp(150), 3), small = round(rnorm(40), 3), years = 2000 + round(runif(120, 0, 20), 2),
  heaped = c(rep(0, 60), round(rexp(140, 0.1), 2)), both = c(rep(0, 30), rep(1, 30), round(runif(70), 4)), few = rep(1:6, 5)
)
calls <- c("ns(x)", "ns(x, 2)", "ns(x, 3)", "ns(x, df = 7)", "ns(x, 4, intercept = TRUE)", "bs(x)", "bs(x, 6)",
           "bs(x, df = 4, degree = 1)", "bs(x, 5, degree = 2, intercept = TRUE)")
harrell <- c("rcs(x)", "rcs(x, 3)", "rcs(x, 4)", "rcs(x, 7)")
basis_case <- function(sample, call) {
  x <- samples[[sample]]
  basis <- suppressWarnings(eval(str2lang(call)))
  at <- c(min(x) + diff(range(x)) * c(-0.5, 0.03, 0.2, 0.55, 0.9, 1.7), range(x))
  values <- if (startsWith(call, "rcs")) rcs(at, attr(basis, "knots")) else suppressWarnings(predict(basis, at))
  list(sample = sample, call = call, at = at, columns = t(matrix(values, length(at))))
}
grid <- rbind(
  expand.grid(sample = c("skewed", "small", "years"), call = calls, stringsAsFactors = FALSE),
  expand.grid(sample = names(samples), call = harrell, stringsAsFactors = FALSE),
  data.frame(sample = "skewed", call = c("ns(x, knots = c(2, 0.5))", "ns(x, 3, Boundary.knots = c(0.2, 2))",
                                         "bs(x, knots = 1, Boundary.knots = c(-1, 9))", "rcs(x, c(0.2, 1, 1.5, 3))"))
)
fit_case <- function(file, formula, rows) {
  fit <- glm(as.formula(formula), binomial, read.csv(file.path("../data", file)), control = list(epsilon = 1e-14))
  predicted <- suppressWarnings(predict(fit, rows, se.fit = TRUE))
  list(data = file, formula = formula, estimate = unname(coef(fit)), se = unname(sqrt(diag(vcov(fit)))),
       deviance = deviance(fit), rows = rows, linear = unname(predicted$fit), linearSe = unname(predicted$se.fit))
}
fits <- list(
  fit_case("wells.csv", "switch ~ ns(arsenic, df = 4) + dist100", data.frame(arsenic = c(0.1, 1, 3, 12), dist100 = 0.5)),
  fit_case("wells.csv", "switch ~ bs(dist100, df = 5)", data.frame(dist100 = c(0.1, 1, 2))),
  fit_case("birthwt.csv", "low ~ ns(age, knots = c(20, 25), Boundary.knots = c(16, 32)) * smoke",
           data.frame(age = c(14, 22, 40), smoke = c(0, 1, 1)))
)
bases <- unname(Map(basis_case, grid$sample, grid$call))
write_json(list(samples = samples, bases = bases, fits = fits), "splines.json", auto_unbox = TRUE, digits = I(13))

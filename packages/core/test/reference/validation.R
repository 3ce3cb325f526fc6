# Writes validation.json: models fitted to the odd rows and validated on the even ones, and null models with an offset.
# Run it in this directory.
tight <- list(epsilon = 1e-14, maxit = 100)
read_data <- function(file) read.csv(file.path("../data", file), stringsAsFactors = TRUE)
wald <- function(model, term) setNames(as.list(coef(summary(model))[term, 1:2]), c("estimate", "se"))

validation <- function(file, formula, threshold) {
  data <- read_data(file)
  fit <- glm(as.formula(formula), binomial, data[c(TRUE, FALSE), ], control = tight)
  test <- data[c(FALSE, TRUE), ]
  y <- test[[all.vars(as.formula(formula))[1]]]
  eta <- predict(fit, test)
  flagged <- plogis(eta) >= threshold
  shares <- if (min(table(y)) < 200) c(0.1, 0.5, 0.9) else c(0.05, 0.275, 0.5, 0.725, 0.95)
  knots <- quantile(eta, shares, type = 1)
  ends <- c(1, length(knots))
  smooth <- glm(y ~ splines::ns(eta, knots = knots[-ends], Boundary.knots = knots[ends]), binomial, control = tight)
  grid <- seq(quantile(eta, 0.01, type = 1), quantile(eta, 0.99, type = 1), length.out = 50)[c(1, 20, 50)]
  curve <- predict(smooth, data.frame(eta = grid), se.fit = TRUE)
  list(data = file, formula = formula, threshold = threshold,
       auc = setNames(as.list(pROC::ci.auc(y, eta, direction = "<", levels = 0:1)), c("lower", "estimate", "upper")),
       slope = wald(glm(y ~ eta, binomial, control = tight), 2),
       intercept = wald(glm(y ~ offset(eta), binomial, control = tight), 1),
       r2 = 1 - mean((y - plogis(eta))^2) / mean((y - mean(y))^2),
       curve = data.frame(predicted = plogis(grid), observed = plogis(curve$fit),
                          lower = plogis(curve$fit - qnorm(0.975) * curve$se.fit), row.names = NULL),
       measures = list(truePositives = sum(flagged & y), falsePositives = sum(flagged & !y),
                       falseNegatives = sum(!flagged & y), trueNegatives = sum(!flagged & !y),
                       sensitivity = mean(flagged[y == 1]), specificity = mean(!flagged[y == 0]),
                       ppv = mean(y[flagged]), npv = mean(!y[!flagged]),
                       netBenefit = mean(flagged * (y - (1 - y) * threshold / (1 - threshold)))))
}

exposure <- read_data("offset.csv")
null_model <- function(rows) glm(y ~ offset(log(days)), binomial("cloglog"), exposure[rows, ], control = tight)
null_score <- function(fitted, scored)
  sum(dbinom(exposure$y[scored], 1, predict(null_model(fitted), exposure[scored, ], type = "response"), log = TRUE))

births <- read_data("birthwt.csv")
births$stay <- births$age %% 7
left_out <- sapply(split(births, births$stay), function(group) {
  p <- predict(glm(low ~ lwt + smoke, binomial, births[births$stay != group$stay[1], ], control = tight), group, type = "response")
  c(elpd = sum(dbinom(group$low, 1, p, log = TRUE)), n = nrow(group), auc = pROC::auc(group$low, p, direction = "<", levels = 0:1))
})

jsonlite::write_json(list(
  cases = list(validation("wells.csv", "switch ~ dist100 + log(arsenic) + educ", 0.6),
               validation("birthwt.csv", "low ~ lwt + race + smoke", 0.3)),
  offset = list(training = null_score(1:300, 1:300), heldOut = null_score(1:150, 151:300), own = null_score(151:300, 151:300),
                loo = sum(sapply(1:300, function(i) null_score(-i, i)))),
  groups = list(elpd = sum(left_out["elpd", ]), auc = mean(left_out["auc", ]),
                se = sqrt(7) * sd(left_out["elpd", ] - left_out["n", ] * sum(left_out["elpd", ]) / 189))
), "validation.json", auto_unbox = TRUE, digits = I(10))

# Writes scores.json: scores and bins of maximum likelihood fits. Run it in this directory.
scores <- function(y, p, bins) {
  # The row counts are multiples of `bins`, and no tie lies on a boundary.
  bin <- ceiling(rank(p) * bins / length(p))
  wilson <- sapply(split(y, bin), function(v) suppressWarnings(prop.test(sum(v), length(v), correct = FALSE))$conf.int)
  each <- function(v, f) unname(sapply(split(v, bin), f))
  list(logScore = sum(dbinom(y, 1, p, log = TRUE)), brier = mean((y - p)^2),
       auc = unname(wilcox.test(p[y == 1], p[y == 0], exact = FALSE)$statistic) / (sum(y) * sum(1 - y)),
       r2 = var(p) / (var(p) + mean(p * (1 - p))), predictiveR2 = 1 - mean((y - p)^2) / mean((y - mean(y))^2),
       predicted = each(p, mean), observed = each(y, mean), lower = unname(wilson[1, ]), upper = unname(wilson[2, ]),
       bound = qnorm(0.975) * each(p, function(v) sqrt(sum(v * (1 - v))) / length(v)))
}

births <- read.csv("../data/birthwt.csv")
formula <- low ~ age + lwt + race + smoke
fit <- function(rows, link = "logit") glm(formula, binomial(link), births[rows, ], control = list(epsilon = 1e-14, maxit = 100))
forecast <- function(model, rows) predict(model, births[rows, ], type = "response")
every <- seq_len(nrow(births))
third <- every[every %% 3 == 0]

jsonlite::write_json(list(
  training = scores(births$low, fitted(fit(every)), 7),
  loo = scores(births$low, sapply(every, function(i) forecast(fit(-i), i)), 1),
  heldOut = scores(births$low[third], forecast(fit(-third, "cloglog"), third), 7)
), "scores.json", auto_unbox = TRUE, digits = I(12))

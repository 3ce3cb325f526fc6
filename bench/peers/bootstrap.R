# Prints the seconds of 200 bootstrap refits by glm.fit: with the measures that `expit check` corrects, and without.
data <- read.csv(commandArgs(TRUE)[1])
x <- model.matrix(y ~ ., data)
y <- data$y
family <- binomial()

measures <- function(eta, y) {
  events <- sum(y)
  c(auc = (sum(rank(eta)[y == 1]) - events * (events + 1) / 2) / (events * (length(y) - events)),
    brier = mean((y - plogis(eta))^2),
    slope = glm.fit(cbind(1, eta), y, family = family)$coefficients[[2]],
    intercept = glm.fit(x[, 1, drop = FALSE], y, offset = eta, family = family, intercept = FALSE)$coefficients[[1]])
}

seconds <- function(use) system.time(for (resample in 1:200) {
  rows <- sample.int(length(y), replace = TRUE)
  use(glm.fit(x[rows, ], y[rows], family = family), rows)
})[["elapsed"]]

cat(seconds(function(refit, rows) measures(refit$linear.predictors, y[rows]) - measures(drop(x %*% refit$coefficients), y)),
    seconds(function(refit, rows) force(refit)))

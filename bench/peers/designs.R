# Prints the seconds of a fit by svyglm and its last standard error, or of glm with drop1 and its last statistic.
# With crude, each term is then fitted alone too.
# The survey design is built, and the package loaded, before the clock starts.
# Usage: Rscript designs.R FILE FORMULA svyglm|drop1|crude
args <- commandArgs(TRUE)
data <- as.data.frame(data.table::fread(args[1]))
formula <- as.formula(args[2])
if (args[3] == "svyglm") {
  design <- survey::svydesign(~psu, strata = ~stratum, weights = ~w, data = data)
  run <- function() sqrt(diag(vcov(survey::svyglm(formula, design, family = quasibinomial()))))
} else if (args[3] == "crude") {
  run <- function() {
    drop1(glm(formula, binomial(), data), test = "LRT")
    alone <- lapply(labels(terms(formula)), function(term) glm(reformulate(term, "y"), binomial(), data))
    sapply(alone, function(fit) fit$null.deviance - fit$deviance)
  }
} else {
  run <- function() drop1(glm(formula, binomial(), data), test = "LRT")$LRT
}
seconds <- system.time(values <- run())[["elapsed"]]
cat(seconds, format(tail(values, 1), digits = 12))

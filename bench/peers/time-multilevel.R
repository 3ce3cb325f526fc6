# Times the peers on one multilevel model, and prints a line of JSON.
# Usage: Rscript time-multilevel.R PEER DATA.csv FORMULA [CHAINS FORM]
# PEER is cmdstan, numpyro or classical. FORM is centred or noncentred, for the varying intercepts.
args <- commandArgs(TRUE)
here <- dirname(sub("--file=", "", grep("--file=", commandArgs(), value = TRUE)))
source(file.path(here, "multilevel.R"))
data <- read.csv(args[2], stringsAsFactors = TRUE)
formula <- as.formula(args[3])
if (is.factor(data[[formula[[2]]]])) data[[formula[[2]]]] <- as.integer(data[[formula[[2]]]]) - 1L

# NumPyro gets the data that Stan does, and its draws are judged in the same way.
run_numpyro <- function(prepared, chains) {
  files <- tempfile(fileext = c(".json", ".csv"))
  jsonlite::write_json(prepared$stan, files[1], auto_unbox = TRUE, digits = NA)
  seconds <- system2(Sys.getenv("NUMPYRO_PYTHON"), c(file.path(here, "multilevel.py"), files, chains), stdout = TRUE)
  list(seconds = as.numeric(seconds), chains = chains, draws = as.matrix(data.table::fread(files[2])))
}

seconds <- function(fit) system.time(suppressMessages(suppressWarnings(fit)))[["elapsed"]]
result <- if (args[1] == "classical") {
  invisible(suppressWarnings(lapply(c("glmmTMB", "lme4"), loadNamespace)))
  list(glmmTMB = seconds(glmmTMB::glmmTMB(formula, data, binomial)),
       glmer = if (nrow(data) < 1e5) seconds(lme4::glmer(formula, data, binomial)) else NA)
} else {
  prepared <- stan_data(formula, data, if (args[5] == "centred") 1:30 else integer())
  run <- (if (args[1] == "cmdstan") run_stan else run_numpyro)(prepared, chains = as.integer(args[4]))
  list(seconds = run$seconds, essPerSecond = least_ess(run) / run$seconds)
}
cat(jsonlite::toJSON(result, auto_unbox = TRUE, na = "null"), "\n")

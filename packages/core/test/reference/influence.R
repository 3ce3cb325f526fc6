# Writes influence.json: Cook's distances, and PSIS on correlated chains. Run it in this directory.
tight <- list(epsilon = 1e-14, maxit = 100)
cook <- function(data, formula, link) list(data = data, formula = formula, link = link, distances = unname(
  cooks.distance(glm(as.formula(formula), binomial(link), read.csv(file.path("../data", data)), control = tight))))

# Four chains of 500 draws for each of three observations, from sticky to antithetic.
set.seed(3)
log_lik <- sapply(c(0.8, 0.3, -0.5), simplify = "array", function(rho)
  replicate(4, round(plogis(as.numeric(arima.sim(list(ar = rho), 500)), log.p = TRUE), 4)))
r_eff <- apply(exp(log_lik), 3, posterior::ess_mean) / 2000
psis <- suppressWarnings(loo::loo(log_lik, r_eff = r_eff))

jsonlite::write_json(list(
  cook = list(cook("birthwt.csv", "low ~ age + lwt + race + smoke", "logit"),
              cook("menarche.csv", "cbind(Menarche, Total - Menarche) ~ Age", "cloglog")),
  psis = list(logLik = t(matrix(log_lik, 2000)), elpd = psis$pointwise[, "elpd_loo"], paretoK = psis$diagnostics$pareto_k)
), "influence.json", auto_unbox = TRUE, digits = I(10))

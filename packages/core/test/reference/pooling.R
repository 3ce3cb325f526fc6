# Writes pooling.json. Run from this folder: Rscript pooling.R
library(glmmTMB)
d <- read.csv("../data/contraception.csv", stringsAsFactors = TRUE)

# Each district's own glm, with the rest of the fitted model as an offset.
unpooled <- function(rest, columns, districts) lapply(districts, function(k) {
  own <- glm(reformulate(columns, "use"), binomial, cbind(d, rest)[d$district == k, ], offset = rest, epsilon = 1e-12)
  list(level = as.character(k), estimate = I(unname(coef(own))), se = I(unname(sqrt(diag(vcov(own))))))
})
gap <- function(sd) diff(plogis(qlogis(mean(d$use == "yes")) + qnorm(c(0.1, 0.9)) * sd))

slopes <- glmmTMB(use ~ urban + age + (1 + urban | district), d, binomial)
crossed <- glmmTMB(use ~ urban + (1 | district) + (1 | livch), d, binomial)
lone <- lme4::glmer(use ~ urban + (1 | district), d, binomial, nAGQ = 15)
sds <- attr(VarCorr(slopes)$cond$district, "stddev")
jsonlite::write_json(list(
  slopes = unpooled(predict(slopes, re.form = NA), "urban", c(1, 14, 25, 46)),
  crossed = unpooled(predict(crossed, re.form = NA) + ranef(crossed)$cond$livch[as.character(d$livch), 1], "1", c(1, 2, 14)),
  slopeRange = unname(fixef(slopes)$cond[2] + qnorm(c(0.1, 0.9)) * sds[2]),
  ruralGap = gap(unname(sds[1])),
  ruralLimits = sapply(confint(slopes, "theta_")[1, 1:2], gap, USE.NAMES = FALSE) |> unname(),
  loneGap = gap(unname(lme4::getME(lone, "theta"))),
  loneLimits = unname(sapply(confint(lone, "theta_", quiet = TRUE), gap))
), "pooling.json", auto_unbox = TRUE, digits = I(7))

# Writes a million-row survey in each format, and prints haven's median seconds to read it. Usage: files.R FOLDER SEED
library(haven)
args <- commandArgs(TRUE)
set.seed(as.integer(args[2]))
n <- 1e6
d <- data.frame(y = rbinom(n, 1, 0.4), age = sample(18:90, n, TRUE), x1 = rnorm(n), x2 = rnorm(n), x3 = rnorm(n),
  income = labelled(sample(5, n, TRUE), setNames(1:5, letters[1:5])), town = sample(c("Bern", "Basel", "Lausanne"), n, TRUE))
for (name in c("none.sav", "byte.sav", "zsav.zsav", "version8.xpt")) {
  path <- file.path(args[1], name)
  is_sas <- endsWith(name, "xpt")
  if (is_sas) write_xpt(d, path, name = "SURVEY") else write_sav(d, path, compress = sub("\\..*", "", name))
  read <- if (is_sas) read_xpt else read_sav
  cat(name, median(replicate(3, system.time(read(path))[["elapsed"]])), "\n")
}

# Writes one table in each format, and expected.csv, its right reading. Run from this folder: Rscript make.R
library(haven)
clean <- read.csv("../../data/birthwt.csv")[c("low", "age", "lwt", "race")]
clean$age[c(3, 10)] <- NA
clean$lwt[5] <- NA
clean$note <- ifelse(clean$low == 1, "Zürich", strrep("long ", 60))
races <- c(white = 1, black = 2, other = 3)
coded <- data.frame(
  low = labelled(clean$low, c(normal = 0, low = 1), label = "Birth weight under 2.5 kg"),
  age = labelled_spss(replace(clean$age, c(3, 10), c(98, 99)), c(refused = 99), na_range = c(98, Inf)),
  lwt = labelled_spss(replace(clean$lwt, 5, -9), na_values = -9, label = "Mother's weight"),
  race = labelled(unname(races[clean$race]), races), note = clean$note)
write_sav(coded, "plain.sav", compress = "none")
write_sav(coded, "bytecode.sav", compress = "byte")
write_sav(coded, "zlib.zsav", compress = "zsav")
for (version in c(5, 8)) write_xpt(clean[1:4], sprintf("version%d.xpt", version), version = version, name = "BIRTHWT")
write.csv(transform(clean, note = trimws(note)), "expected.csv", row.names = FALSE, na = "")

where: place
"pleasantly" + "i" ~ where

c: "U.S. city"(9)
d: drink | soft_drink
replace(c, [3rd, 5th], any) = d

a: famous_person & /*e/
b: actor
first_name(a) = first_name(b)
replace(last_name(a), last, "i") ~ last_name(b)

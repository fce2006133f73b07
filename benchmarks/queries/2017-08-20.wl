a: adjective(5) & /s*/
b: adjective(4) & /*s*/
group: entry(9) means "a group of people"
synonyms(a, b)
replace(a + b, "s", "a") ~ group
